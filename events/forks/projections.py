"""The row that is written when a fork is opened, imported or rebuilt."""

from events.forks.models import ForkRow
from events.storage.changes import Change
from events.storage.projections import Projection


def row_of(change: Change) -> list[ForkRow] | None:
    """A fork's row, or None for no change. A rebuild, which has no entries, clears a stray one."""
    origin = change.match.forked_from
    if change.entries and (change.after or origin is None):
        return None
    return [ForkRow(match=change.match.id, parent=origin.match)] if origin else []


PROJECTION = Projection(ForkRow, row_of, updates=("parent",), complete=True)
