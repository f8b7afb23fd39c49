"""Every version of every game keeps the shared laws, at each seat count and with each option."""

import msgspec
import pytest

from games.kit import registry
from games.kit.harness import check_match

SHORT_MATCH_ROUNDS = 10
# A game with matches of a hundred actions can afford every law at each of them.
THOROUGHNESS = {"faraway": 1.0}
SAMPLED = 0.2


def switches(game):
    """Each boolean option, with the values that are not its default."""
    for field in msgspec.structs.fields(game.options_type):
        if isinstance(field.default, bool):
            yield field.encode_name, not field.default
        elif bool in getattr(field.type, "__args__", ()):
            yield from ((field.encode_name, value) for value in (False, True))


def cases(every_pair):
    """Each seat count, and each option: with every seat count, or with one that moves along."""
    for slug in registry.slugs():
        try:
            default = registry.find(slug)
        except Exception:  # Its one case loads it again, and fails with the cause.
            yield pytest.param(slug, None, 2, {}, id=f"{slug}-loads")
            continue
        for game in registry.versions(default):
            version, counts = game.rules_version, range(game.min_seats, game.max_seats + 1)
            for seats in counts:
                yield pytest.param(slug, version, seats, {}, id=f"{slug}-v{version}-{seats}")
            for place, (option, value) in enumerate(switches(game), version):
                for seats in counts if every_pair else [counts[place % len(counts)]]:
                    name = f"{slug}-v{version}-{seats}-{option}={value}"
                    yield pytest.param(slug, version, seats, {option: value}, id=name)


def check(slug, version, seats, options, *, seed, rounds, thoroughness):
    game = registry.find(slug, version)
    if "max_rounds" in game.options_type.__struct_fields__:
        options = {"max_rounds": rounds, **options}
    turn_seconds = 60 if seed % 2 else None
    table = check_match(
        game, seats, options, seed=seed, thoroughness=thoroughness, turn_seconds=turn_seconds
    )
    assert game.ending(table.state)


@pytest.mark.parametrize(("slug", "version", "seats", "options"), list(cases(every_pair=False)))
def test_a_random_match_keeps_the_laws(slug, version, seats, options):
    seed = seats + sum(map(len, options))
    thoroughness = THOROUGHNESS.get(slug, SAMPLED)
    check(
        slug,
        version,
        seats,
        options,
        seed=seed,
        rounds=SHORT_MATCH_ROUNDS,
        thoroughness=thoroughness,
    )


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 104))
@pytest.mark.parametrize(("slug", "version", "seats", "options"), list(cases(every_pair=True)))
def test_long_random_matches_keep_the_laws(slug, version, seats, options, seed):
    check(
        slug,
        version,
        seats,
        options,
        seed=seed,
        rounds=60,
        thoroughness=THOROUGHNESS.get(slug, 0.25),
    )
