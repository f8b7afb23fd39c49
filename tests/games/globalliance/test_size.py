"""A Match for eight seats stays under 32 KiB, as the API really sends it."""

import json

import msgspec
import pytest

from api.matches.audience import Audience
from events.engine.results import Committed
from events.log import times
from events.match.access import Caller, Listing
from events.match.play import MAX_EVENTS
from events.match.state import Match, Seat
from events.players.names import LONGEST
from games.globalliance import board, events, figures, game
from games.globalliance.words.names import Names
from games.kit import Voice
from tests.games.globalliance.positions import HOUSE, Position

LONGEST_NAMED = max(HOUSE.landings, key=lambda n: len(Names(HOUSE, Voice("en")).square(n)))
LONGEST_FIRST = sorted(range(8), key=lambda t: -len(HOUSE.territories[t].name.fr))
IDS = [f"{n:032x}" for n in range(11)]
NAMES = [chr(0x1F600 + seat) * LONGEST for seat in range(8)]  # Four bytes a character.


def sent(table, lang):
    """Seat 0's Match, at a private table with a clock, late in a long log."""
    state, options = table.state, msgspec.to_builtins(table.options)
    seats = [Seat("autopilot", player) for player in IDS[:8]]
    match = Match(IDS[8], game, HOUSE, options, 604_800, bytes(32), seats, state, "playing")
    match.seq, match.at = MAX_EVENTS, times.now()
    match.settle()
    if state.over:
        match.status, match.ending, match.standings = "finished", state.ending, game.score(state)
    outcome = Committed(match, Listing(invite=IDS[9] * 2, rematch=IDS[10]))
    shown = Audience(outcome, Caller(IDS[0]), lang, seat_names=NAMES).match()
    assert shown.prompt or shown.result.lines
    return msgspec.json.encode(shown)


def crowded(seats=8, territories=8, agents=0, rivals=True):
    """Rich seats, with every character but one on the board.

    Seat 0 has a single in every hotel. It has an associate in so many territories, those with
    the longest names first, and there it can buy out every rival, or else buy each second share.
    """
    table = Position(seats, astrology=True).with_shares(0, *board.HOTELS, staffed=False)
    for territory in LONGEST_FIRST[:territories]:
        table.rest(0, board.HOTELS_IN[territory][0])
    for index, hotel in enumerate(board.HOTELS if rivals else ()):
        table.with_shares(1 + index % (seats - 1), hotel, staffed=False)
    for seat in range(seats):
        table.with_cash(seat, 99_000_000).with_insurance(seat, 3).with_immunity(seat)
    for _ in range(agents):
        table.state.characters[table.agent(0, LONGEST_NAMED)].lap = -47
    vacant = [s for s in HOUSE.character_squares if s not in table.state.resting]
    staffing = LONGEST_FIRST[:territories]
    for square in sorted(vacant, key=lambda s: s in board.HOTELS)[: len(table.state.pile) - 1]:
        mine = square not in board.HOTELS or board.TERRITORY_OF[square] in staffing
        table.rest(0 if mine else 1, square)
    table.state.deck, table.state.discards = [], table.state.deck
    return table.do(events.ShortfallLent(0, 203_000))


@pytest.fixture(autouse=True)
def _markers_for_every_hotel(monkeypatch):
    """More than a seat can have, so that a lack of them hides no purchase."""
    monkeypatch.setattr(figures, "MARKERS", 99)


def test_short_labels_keep_their_costs_and_tell_values_apart():
    table = crowded(agents=55)
    choices = json.loads(sent(table, "en"))["prompt"]["choices"]
    sale = next(c for c in choices if c["action"]["type"] == "sell")
    assert sale["values"]["hotel"][0] == {"value": 0, "label": "Halifax", "cost": -100_000}
    assert sum(c["action"]["type"] == "buy_out" for c in choices) == 7
    for choice in choices:
        for field, values in choice.get("values", {}).items():
            assert len({v["label"] for v in values}) == len(choice["params"][field]["enum"])


def test_a_long_name_is_cut_in_a_label_and_gains_its_seat():
    table, voice = Position(3).with_insurance(0), Voice("en", ["ada", "b" * 24, "b" * 25])
    offer = game.label(table.state, 0, game.choices(table.state, 0)[-1], voice)
    assert [value.label for value in offer.values["buyer"]] == ["b" * 24, "b" * 22 + "… (2)"]
