"""A spoilt edition is refused with its cause, or else it can be played to the end."""

import json

import pytest

from games.kit import BadDocument, registry
from games.kit.documents import read_json
from games.kit.harness import check_match
from tests.fuzz.mutation import clone, mutated, places, spoilt

SHORT = {"american-dictator": {"max_rounds": 12}, "globalliance": {"max_rounds": 6}}


@pytest.mark.parametrize("slug", registry.slugs())
def test_an_edition_is_refused_or_playable(fuzz, slug):
    game = registry.find(slug)
    real = registry.default_edition(game).document

    def attempt(rng):
        gentle = rng.random() < 0.7
        data = json.dumps(mutated(real, rng, gently=True)).encode() if gentle else spoilt(real, rng)
        try:
            edition = game.read_edition(read_json(data))
        except BadDocument as error:
            assert len(str(error)) > 10
            return "refused"
        check_match(
            game,
            rng.randint(game.min_seats, game.max_seats),
            SHORT.get(slug),
            seed=rng.getrandbits(32),
            edition=edition,
            bots=rng.choice((0, 0.4, 0.85)),
            thoroughness=0,
        )
        return "played"

    assert fuzz(attempt, rounds=10).keys() == {"refused", "played"}


@pytest.mark.parametrize("slug", registry.slugs())
def test_half_a_surrogate_pair_is_refused_in_a_key_or_a_value(slug):
    game = registry.find(slug)
    document = clone(registry.default_edition(game).document)
    kinds = {path: (holder, key) for holder, key, path in places(document)}
    for holder, key in [*kinds.values()][:25]:
        real = holder[key]
        holder[key] = real | {"\ud800": 1} if isinstance(real, dict) else "\ud800"
        with pytest.raises(BadDocument):
            game.read_edition(document)
        holder[key] = real
