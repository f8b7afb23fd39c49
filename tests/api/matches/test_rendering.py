"""Viewers of one outcome share what they can, and each is still shown just what is theirs."""

import random

import msgspec
import pytest

from api.matches.audience import Audience
from events.engine.results import Committed
from events.log import times
from events.match import play, seating
from events.match.access import Caller, Listing
from events.match.batch import Batch
from games.kit import EVERYTHING, SPECTATOR, convert, registry
from games.kit.prompts import random_action

VIEWERS = [(viewer, lang) for viewer in (0, 1, 2, SPECTATOR, EVERYTHING) for lang in ("en", "fr")]


def look(outcome, viewer, lang):
    caller = Caller(f"p{viewer}") if viewer >= 0 else Caller(invite="secret")
    eyes = Audience(outcome, caller, lang, seat_names=["a", "b", "c"])
    eyes.viewer = viewer
    return eyes


@pytest.mark.parametrize("slug", ["faraway", "american-dictator", "globalliance"])
def test_looking_after_others_shows_the_same_as_looking_alone(slug, monkeypatch):
    monkeypatch.setattr(times, "now", lambda: 0)
    game, rng, listing = registry.find(slug), random.Random(1), Listing("secret")
    options = msgspec.to_builtins(game.complete_options(convert({}, game.options_type), 3, 60))
    terms = seating.Terms(game, registry.default_edition(game), options, 3, 60)
    batch = seating.create("m", bytes(32), terms, 0)
    match = batch.match
    for seat in range(3):
        seating.take_seat(batch, seat, f"p{seat}")

    while match.waiting and match.actions < 300:
        shared = Committed(match, listing, batch.entries)
        for viewer in rng.sample(VIEWERS, len(VIEWERS)):
            after_others, alone = look(shared, *viewer), look(Committed(match, listing), *viewer)
            assert after_others.latest_events() == alone.events(batch.entries)
            assert after_others.match() == alone.match()
        batch, seat = Batch(match, 0), min(match.waiting)
        play.act(batch, seat, random_action(game.choices(match.table, seat), rng))
