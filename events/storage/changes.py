"""A change: all that one command asks to have written."""

import hashlib

import msgspec

from events.match.access import Listing
from events.match.batch import Batch
from events.match.fold import Entry
from events.match.records import ActionTaken, Record
from events.match.state import Match
from games.kit import Json
from games.kit.documents import canonical


class IdempotencyKey(msgspec.Struct, frozen=True):
    """Digests of a request's `Idempotency-Key`, and of the request that must take effect once."""

    key: bytes
    request: bytes

    @classmethod
    def of(cls, player: str, key: str, request: Json) -> "IdempotencyKey":
        return cls(_digest([player, key]), _digest(request))


class Change(msgspec.Struct, frozen=True):
    """A match as a command leaves it, and the events that took it there."""

    match: Match
    listing: Listing
    entries: list[Entry] = []
    bodies: list[bytes] = []
    """The stored text of each entry."""
    only_actions: bool = False
    """The events are actions and what a game made of them: no seat, status or standing changed."""
    signatures: dict[int, str] | None = None
    """Players' signatures of these events, by `seq`."""

    @classmethod
    def of(cls, batch: Batch, listing: Listing) -> "Change":
        only_actions = all(
            isinstance(entry.data, ActionTaken) or not isinstance(entry.data, Record)
            for entry in batch.entries
        )
        return cls(batch.match, listing, batch.entries, batch.bodies, only_actions)

    @property
    def after(self) -> int:
        """The match's `seq` before these events: 0 for a new match."""
        return self.match.seq - len(self.entries)


def _digest(parts: Json) -> bytes:
    return hashlib.sha256(canonical(parts)).digest()[:16]
