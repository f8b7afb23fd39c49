"""What an operator can do to a match."""

import time
from collections.abc import Sequence

from events.clocks.due_work import renew_clocks
from events.engine import commit, loading, loop
from events.engine.commands import MatchCommand
from events.engine.results import Committed
from events.match import access, oversight
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.refusal import require_status
from events.oversight import amending, staleness
from events.oversight.amending import Amendment
from events.storage import direct, outlines
from events.storage.models import Flag
from events.storage.writes import Write


class _Operation(MatchCommand, frozen=True, kw_only=True):
    """A command for an operator who has no seat in the match."""

    caller: Caller
    seen: int | None = None
    """The match's `seq` when the operator decided on it."""

    def operator(self, batch: Batch, listing: Listing) -> str:
        operator = access.require_operator(batch.match, listing, self.caller)
        staleness.require_unchanged(batch.match, self.seen)
        return operator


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
        oversight.amend(batch, operator, self.dispute, amending.amended(batch.match, self.changes))


def inspect(match_id: str, caller: Caller, seen: int | None = None) -> Committed:
    return _keeping_the_flag(loop.run(Inspect(caller=caller, seen=seen, match_id=match_id)))


def pause(match_id: str, caller: Caller, seen: int | None = None) -> Committed:
    return _keeping_the_flag(loop.run(Pause(caller=caller, seen=seen, match_id=match_id)))


def resume(match_id: str, caller: Caller, seen: int | None = None) -> Committed:
    return _keeping_the_flag(loop.run(Resume(caller=caller, seen=seen, match_id=match_id)))


def void(match_id: str, caller: Caller, seen: int | None = None) -> Committed:
    return run(Void(caller=caller, seen=seen, match_id=match_id))


def run(remedy: Void | Amend) -> Committed:
    """A match that can't be loaded is voided from its outline, and that is what is returned."""
    try:
        return loop.run(remedy)
    except loading.Stuck:
        if isinstance(remedy, Amend):
            raise
    for wait in loop.pauses():
        time.sleep(wait)
        change = remedy.decide(loading.outline(remedy.match_id))
        if commit.commit([Write.of(change, None, None)])[remedy.match_id] == "written":
            return Committed(change.match, change.listing, change.entries)
        loading.restore(remedy.match_id, outlines.read)  # Its row may be missing, or behind.
    raise loop.too_busy()


def _keeping_the_flag(committed: Committed) -> Committed:
    """A flag lapses when its match moves, but looking at a stuck match doesn't mend it."""
    if committed.entries:
        stuck = Flag.objects.filter(match=committed.match.id, seq=committed.entries[0].seq - 1)
        with direct.writing():
            stuck.update(seq=committed.match.seq)
    return committed
