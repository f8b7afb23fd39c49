"""What an operator can do to a match, each through the pipeline and behind its gate."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET

from events.clocks.due_work import renew_clocks
from events.engine import pipeline
from events.engine.pipeline import Outcome
from events.match import access, oversight
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import invalid
from events.match.refusal import require_status
from events.storage import direct
from events.storage.models import Flag
from games.kit import Json, Standing, Strict

_FIELD_NAME = re.compile(r"[a-z0-9_]{1,32}\Z")


class Amendment(Strict):
    """A seat's corrected standing. It keeps the score and the sheet that are left out."""

    seat: int
    rank: int
    score: int | msgspec.UnsetType = UNSET
    sheet: Any = UNSET


def inspect(match_id: str, caller: Caller) -> Outcome:
    return _keeping_the_flag(_submit(match_id, caller, oversight.inspect))


def pause(match_id: str, caller: Caller) -> Outcome:
    def command(batch: Batch, operator: str) -> None:
        renew_clocks(batch)  # Resuming forgets every earlier outage.
        oversight.pause(batch, operator)

    return _keeping_the_flag(_submit(match_id, caller, command))


def resume(match_id: str, caller: Caller) -> Outcome:
    return _keeping_the_flag(_submit(match_id, caller, oversight.resume))


def void(match_id: str, caller: Caller, dispute: str | None = None) -> Outcome:
    return _submit(
        match_id, caller, lambda batch, operator: oversight.void(batch, operator, dispute)
    )


def amend(match_id: str, caller: Caller, dispute: str, changes: Sequence[Amendment]) -> Outcome:
    def command(batch: Batch, operator: str) -> None:
        require_status(batch.match, "finished")
        oversight.amend(batch, operator, dispute, _amended(batch.match.standings or [], changes))

    return _submit(match_id, caller, command)


def _submit(match_id: str, caller: Caller, do: Callable[[Batch, str], None]) -> Outcome:
    def command(batch: Batch, listing: Listing) -> None:
        do(batch, access.require_operator(batch.match, listing, caller))

    return pipeline.submit(match_id, command)


def _keeping_the_flag(outcome: Outcome) -> Outcome:
    """A flag lapses when its match moves, but looking at a stuck match doesn't mend it."""
    if outcome.entries:
        stuck = Flag.objects.filter(match=outcome.match.id, seq=outcome.entries[0].seq - 1)
        with direct.writing():
            stuck.update(seq=outcome.match.seq)
    return outcome


def _amended(before: Sequence[Standing], changes: Sequence[Amendment]) -> list[Standing]:
    by_seat = {standing.seat: standing for standing in before}
    known = set(_words(msgspec.to_builtins([standing.sheet for standing in before])))
    standings = []
    for index, change in enumerate(changes):
        old = by_seat.get(change.seat, Standing(change.seat, 0, 0, None))
        if not known.issuperset(_words(change.sheet)):
            raise invalid(
                f"standings[{index}].sheet",
                "a sheet enters the log for ever, so it can't hold new words: put them in the note",
                "une feuille reste au journal pour toujours : mettez le texte libre dans la note",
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
