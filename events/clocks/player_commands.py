"""A player's commands that a clock bears on, so that outages must be made up for first."""

from events.clocks import heartbeat
from events.clocks.due_work import renew_clocks
from events.engine.commands import Act, MatchCommand
from events.match import access, timing, undo
from events.match.access import Caller, Listing
from events.match.batch import Batch


class TimedAct(Act, frozen=True):
    """An action. No bank pays for an outage that the workers have yet to make up for."""

    def apply(self, batch: Batch, listing: Listing) -> None:
        if batch.match.banks and timing.draws_on_a_bank(batch.match, batch.now):
            _make_up_for_outages(batch)
        Act.apply(self, batch, listing)


class Undo(MatchCommand, frozen=True):
    """A player takes back their last action, which is event `seq`."""

    caller: Caller
    seq: int

    def apply(self, batch: Batch, listing: Listing) -> None:
        seat = access.require_seat(batch.match, listing, self.caller)
        if batch.match.undo and batch.match.turn_seconds:
            _make_up_for_outages(batch)
        undo.take_back(batch, seat, self.seq)


def _make_up_for_outages(batch: Batch) -> None:
    """A request can come before the beat that records the end of an outage."""
    # In this order: a beat that is seen has already recorded the outage that it ended.
    beaten = heartbeat.last()
    renew_clocks(batch)
    if beaten and batch.now - beaten > heartbeat.OUTAGE_AFTER:
        timing.renew_all(batch, [timing.Gap(beaten, batch.now)])
