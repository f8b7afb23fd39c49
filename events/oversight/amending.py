"""The standings that an operator's corrections give."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from events.match.invalid import invalid
from events.match.state import Match
from games.kit import Catalog, Json, Standing, Strict

_ = Catalog(__file__)

_FIELD_NAME = re.compile(r"[a-z0-9_]{1,32}\Z")


class Amendment(Strict):
    """A seat's corrected standing. It keeps the score and the sheet that are left out."""

    seat: int
    rank: int | UnsetType = UNSET
    """Left out, it follows the scores, among the places that the other seats' ranks leave."""
    score: int | UnsetType = UNSET
    sheet: Any = UNSET


def amended(match: Match, changes: Sequence[Amendment]) -> list[Standing]:
    by_seat = {standing.seat: standing for standing in match.standings or ()}
    known = set(_words(msgspec.to_builtins([standing.sheet for standing in by_seat.values()])))
    standings = []
    for index, change in enumerate(changes):
        old = by_seat.get(change.seat, Standing(change.seat, 0, 0, None))
        if not known.issuperset(_words(change.sheet)):
            raise invalid(
                f"standings[{index}].sheet",
                _(
                    "a sheet enters the log for ever, so it can't hold new words: put "
                    "them in the note"
                ),
            )
        score = old.score if change.score is UNSET else change.score
        sheet = old.sheet if change.sheet is UNSET else change.sheet
        standings.append(Standing(change.seat, old.rank, score, sheet))
    given = {change.seat: change.rank for change in changes if change.rank is not UNSET}
    ranks = given | _following_ranks(match, standings, given)
    return [msgspec.structs.replace(each, rank=ranks[each.seat]) for each in standings]


def _following_ranks(
    match: Match, standings: list[Standing], given: dict[int, int]
) -> dict[int, int]:
    """The ranks of the seats that were given none. `standings` have new scores and old ranks."""
    old_scores = {standing.seat: standing.score for standing in match.standings or ()}
    new_scores = {each.score for each in standings if each.score != old_scores.get(each.seat)}
    out = match.game.elimination_order(match.table) if match.game.ranks_by_elimination else ()
    last = [*reversed([seat for seat in out if seat not in match.resigned]), *match.resigned[::-1]]

    def order(each: Standing) -> tuple[int, int, int]:
        """The sort key. A tie that the game broke stays broken; one that is new is shared."""
        if not new_scores:
            return 0, 0, each.rank
        behind = last.index(each.seat) + 1 if each.seat in last else 0
        return behind, -each.score, 0 if each.score in new_scores else each.rank

    places = list(range(1, len(standings) + 1))
    for rank in sorted(given.values()):
        places.remove(next((place for place in places if place >= rank), places[-1]))
    keys = {each.seat: order(each) for each in standings if each.seat not in given}
    return {seat: places[sum(other < key for other in keys.values())] for seat, key in keys.items()}


def _words(sheet: Json) -> Iterator[str]:
    """All the text of a sheet, but for its fields' names."""
    if isinstance(sheet, str):
        yield sheet
    elif isinstance(sheet, dict):
        yield from (key for key in sheet if not _FIELD_NAME.match(key))
        yield from _words(list(sheet.values()))
    elif isinstance(sheet, list | tuple):
        for item in sheet:
            yield from _words(item)
