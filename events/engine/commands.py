"""Commands: what a player, a clock or an operator asks of a match, as values.

A feature defines its own by extending `MatchCommand`.
"""

from typing import ClassVar

import msgspec

from events.engine.results import Committed
from events.log import times
from events.match import access, play, seating, timing
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.refusal import Refusal, no_such_match
from events.storage import refusals
from events.storage.changes import Change, IdempotencyKey
from events.storage.refusals import Evidence
from games.kit import Json
from games.kit.documents import canonical


class Command(msgspec.Struct, frozen=True, kw_only=True):
    """A request to change one match."""

    match_id: str
    key: IdempotencyKey | None = None

    trusts_memory: ClassVar[bool] = False
    """It is quick to decide, so it may begin from the snapshot that this process last wrote."""

    def decide(self, found: Committed | None) -> Change:
        """What to write, or a `Refusal`. `found` is its own copy of the match, if there is one.

        It runs again if it loses a race, so it must write nothing itself.
        """
        raise no_such_match()

    def evidence(self, found: Committed, refusal: Refusal) -> Evidence | None:
        """What to keep of its refusal."""
        return None


class MatchCommand(Command, frozen=True):
    """A command that adds events to a match that exists."""

    def decide(self, found: Committed | None) -> Change:
        if found is None:
            raise no_such_match()
        batch = Batch(found.match, times.now())
        self.apply(batch, found.listing)
        return Change.of(batch, found.listing)

    def apply(self, batch: Batch, listing: Listing) -> None:
        """Check who is asking, and record the events."""


class OnlyIfRepeated(Command, frozen=True):
    """A request that is refused, unless it repeats one that took effect under the same key."""

    refusal: Refusal

    @classmethod
    def of(cls, key: IdempotencyKey | None, refusal: Refusal) -> "OnlyIfRepeated":
        """With no key it can be no repeat, and the refusal is raised at once."""
        if key is None:
            raise refusal
        return cls(refusal, match_id="", key=key)

    def decide(self, found: Committed | None) -> Change:
        raise self.refusal


class Act(MatchCommand, frozen=True):
    """A player's answer to a prompt."""

    caller: Caller
    action: Json
    prompt: int | None
    arrived_at: int

    trusts_memory: ClassVar[bool] = True

    def apply(self, batch: Batch, listing: Listing) -> None:
        seat = access.require_seat(batch.match, listing, self.caller)
        play.act(batch, seat, play.read_action(batch.match.game, self.action), self.prompt)

    def evidence(self, found: Committed, refusal: Refusal) -> Evidence | None:
        """A seat's click, with when it arrived. Free text is never kept."""
        match = found.match
        seat = match.seat_of(self.caller.player)
        if seat is None:
            return None
        try:
            action = canonical(play.read_action(match.game, self.action)).decode()
        except Refusal:
            action = "null"
        if len(action) > refusals.LONGEST_ACTION:
            action = "null"
        why = refusal.code, refusal.rule
        return Evidence(match.id, seat, self.arrived_at, match.seq, self.prompt, action, *why)


class Resign(MatchCommand, frozen=True):
    """A player gives their seat up for good."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        seating.resign(batch, access.require_seat(batch.match, listing, self.caller))


class Reclaim(MatchCommand, frozen=True):
    """A player takes their seat back from autopilot."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        timing.come_back(batch, access.require_seat(batch.match, listing, self.caller))
