"""Where a fork begins: the table as it stood after one event of its parent."""

import msgspec

from events.match.state import Match, Origin
from games.kit.snapshots import freeze

LONGEST_ANCESTRY = 100_000
"""The events of all a fork's ancestors, each up to where the next one leaves it."""


class Position(msgspec.Struct, frozen=True):
    """A fork's starting table. It is folded and never logged, so a state may change shape."""

    origin: Origin
    inherited: int
    """How many events led to it, in all the ancestors."""
    table: bytes

    @classmethod
    def of(cls, parent: Match) -> "Position":
        origin = Origin(parent.id, parent.seq, parent.hash.hex())
        return cls(origin, parent.length, freeze(parent.table))
