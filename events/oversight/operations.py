"""What an operator can do to a match."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET

from events.clocks.due_work import renew_clocks
from events.engine import loop
from events.engine.commands import MatchCommand
from events.engine.results import Committed
from events.match import access, oversight
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import invalid
from events.match.refusal import require_status
from events.storage import direct
from events.storage.models import Flag
from games.kit import Catalog, Json, Standing, Strict

_ = Catalog(__file__)

_FIELD_NAME = re.compile(r"[a-z0-9_]{1,32}\Z")


class Amendment(Strict):
    """A seat's corrected standing. It keeps the score and the sheet that are left out."""

    seat: int
    rank: int
    score: int | msgspec.UnsetType = UNSET
    sheet: Any = UNSET


class _Operation(MatchCommand, frozen=True):
    """A command for an operator who has no seat in the match."""

    caller: Caller

    def operator(self, batch: Batch, listing: Listing) -> str:
        return access.require_operator(batch.match, listing, self.caller)


class Inspect(_Operation, frozen=True):
    def apply(self, batch: Batch, listing: Listing) -> None:
        oversight.inspect(batch, self.operator(batch, listing))


class Pause(_Operation, frozen=True):
    def apply(self, batch: Batch, listing: Listing) -> None:
        operator = self.operator(batch, listing)
        renew_clocks(batch)  # Resuming forgets every earlier outage.
        oversight.pause(batch, operator)


class Resume(_Operation, frozen=True):
    def apply(self, batch: Batch, listing: Listing) -> None:
        oversight.resume(batch, self.operator(batch, listing))


class Void(_Operation, frozen=True):
    dispute: str | None = None

    def apply(self, batch: Batch, listing: Listing) -> None:
        oversight.void(batch, self.operator(batch, listing), self.dispute)


class Amend(_Operation, frozen=True):
    dispute: str | None
    changes: Sequence[Amendment]

    def apply(self, batch: Batch, listing: Listing) -> None:
        operator = self.operator(batch, listing)
        require_status(batch.match, "finished")
        standings = _amended(batch.match.standings or [], self.changes)
        oversight.amend(batch, operator, self.dispute, standings)


def inspect(match_id: str, caller: Caller) -> Committed:
    return _keeping_the_flag(loop.run(Inspect(caller, match_id=match_id)))


def pause(match_id: str, caller: Caller) -> Committed:
    return _keeping_the_flag(loop.run(Pause(caller, match_id=match_id)))


def resume(match_id: str, caller: Caller) -> Committed:
    return _keeping_the_flag(loop.run(Resume(caller, match_id=match_id)))


def void(match_id: str, caller: Caller, dispute: str | None = None) -> Committed:
    return loop.run(Void(caller, dispute, match_id=match_id))


def amend(
    match_id: str, caller: Caller, dispute: str | None, changes: Sequence[Amendment]
) -> Committed:
    return loop.run(Amend(caller, dispute, changes, match_id=match_id))


def _keeping_the_flag(committed: Committed) -> Committed:
    """A flag lapses when its match moves, but looking at a stuck match doesn't mend it."""
    if committed.entries:
        stuck = Flag.objects.filter(match=committed.match.id, seq=committed.entries[0].seq - 1)
        with direct.writing():
            stuck.update(seq=committed.match.seq)
    return committed


def _amended(before: Sequence[Standing], changes: Sequence[Amendment]) -> list[Standing]:
    by_seat = {standing.seat: standing for standing in before}
    known = set(_words(msgspec.to_builtins([standing.sheet for standing in before])))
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
        standings.append(Standing(change.seat, change.rank, score, sheet))
    return standings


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
