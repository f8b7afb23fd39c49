"""How each player took part in a finished match, as its log shows."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from events.log import times
from events.match import fold
from events.match.records import ActionTaken
from events.ratings import account_ages
from events.ratings.skill import Conduct
from events.storage import history, log_reads


class Participation(NamedTuple):
    conduct: Conduct = "finished"
    moved: bool = True
    """They made a move of their own, and did not take it back."""
    day_old: bool = False
    """Their account was a day old when the match began."""


class _Event(msgspec.Struct):
    type: str
    at: str
    data: msgspec.Raw


class _AboutSeat(msgspec.Struct):
    seat: int
    by: str = ""
    player: str | None = None


_read_event = msgspec.json.Decoder(_Event).decode
_read_data = msgspec.json.Decoder(_AboutSeat).decode
_CONDUCT_AFTER: dict[str, Conduct] = {
    "seat.resigned": "resigned",
    "seat.autopiloted": "abandoned",
    "seat.reclaimed": "finished",
}
_ABOUT_SEATS = {"seat.taken", "action", "action.undone", *_CONDUCT_AFTER}


def read(match_id: str) -> dict[str, Participation]:
    """By player."""
    players: dict[int, str | None] = {}
    conduct: dict[int, Conduct] = {}
    moves: Counter[tuple[int, str]] = Counter()
    began = 0
    for event in _events(match_id):
        if event.type == "match.started":
            began = times.parse(event.at)
        elif event.type in _ABOUT_SEATS:
            data = _read_data(event.data)
            if event.type == "seat.taken":
                players[data.seat] = data.player
            elif event.type == "action":
                moves[data.seat, data.by] += 1
            elif event.type == "action.undone":
                moves[data.seat, "player"] -= 1
            elif conduct.get(data.seat) != "resigned":
                conduct[data.seat] = _CONDUCT_AFTER[event.type]

    def missed(seat: int) -> int:
        return moves[seat, "timeout"] + moves[seat, "bot"]

    people = {seat: player for seat, player in players.items() if player}
    stayed = [seat for seat in people if conduct.get(seat, "finished") == "finished"]
    if doubtful := [seat for seat in stayed if missed(seat) > moves[seat, "player"]]:
        lapsed = _lapsed(match_id)
        for seat in doubtful:
            if missed(seat) - lapsed[seat] > moves[seat, "player"]:
                conduct[seat] = "abandoned"
    day_old = account_ages.created_by(began - times.DAY, people.values())
    return {
        player: Participation(
            conduct.get(seat, "finished"), moves[seat, "player"] > 0, player in day_old
        )
        for seat, player in people.items()
    }


def _events(match_id: str) -> Iterator[_Event]:
    after = 0
    while True:
        page = log_reads.read_events(match_id, after, after + history.PAGE)
        yield from (_read_event(body) for body, _ in page)
        if len(page) < history.PAGE:
            return
        after += history.PAGE


def _lapsed(match_id: str) -> Counter[int]:
    """By seat, the optional prompts that it let time out. That is no sign of absence."""
    match, lapsed = history.blank(match_id), Counter[int]()
    for page in history.rows(match_id, history.last_seq(match_id)):
        entries, done = history.read(match, page), 0
        for index, entry in enumerate(entries):
            if isinstance(action := entry.data, ActionTaken) and action.by == "timeout":
                fold.fold(match, entries[done:index])
                done = index
                lapsed[action.seat] += match.game.prompts(match.table)[action.seat].optional
        fold.fold(match, entries[done:])
    return lapsed
