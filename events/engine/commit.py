"""The one function that commits, and what this process does once it has."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext

from django.db import Error as DatabaseError
from django.db import IntegrityError, connection, transaction

from events.engine.results import Committed, Result
from events.storage import writes
from events.storage.reads import Stored
from events.storage.writes import Status, Write

logger = logging.getLogger(__name__)

MOST_REMEMBERED = 4096

listeners: list[Callable[[Sequence[Committed]], None]] = []
"""Told of this process's commits, in their thread. A crash loses the call: see `outbox`."""

_last_written: OrderedDict[str, tuple[int, Stored]] = OrderedDict()


def commit(group: Sequence[Write]) -> dict[str, Status]:
    """Write events, snapshots, deadlines, idempotency records, projections and notices at once.

    Each match stands or falls alone: see `writes.Status`.
    """
    nested = connection.in_atomic_block
    try:
        with transaction.atomic() if nested else nullcontext():
            statuses = writes.write(group)
    except IntegrityError:  # A key was used, or a match created, in this same instant.
        statuses = {each.change.match.id: "lost" for each in group}
    for each in group:
        match = each.change.match
        forget(match.id)
        if statuses[match.id] == "written" and not (nested or match.over):
            _last_written[match.id] = (
                match.seq,
                Stored(match.id, each.snapshot, each.change.listing),
            )
    while len(_last_written) > MOST_REMEMBERED:
        _last_written.popitem(last=False)
    return statuses


def remembered(match_id: str) -> Stored | None:
    """The match as this process last wrote it. It may be stale, which the next commit finds out."""
    found = _last_written.get(match_id)
    return found[1] if found else None


def forget(match_id: str, before: int | None = None) -> None:
    """Drop what is remembered of a match, or only if its `seq` is `before` this one."""
    found = _last_written.get(match_id)
    if found and (before is None or found[0] < before):
        _last_written.pop(match_id, None)


def announce(results: Iterable[Result]) -> None:
    """Tell the listeners: now, or when the transaction that the caller opened has committed."""
    news = [r for r in results if isinstance(r, Committed) and r.entries and not r.repeated]
    if connection.in_atomic_block:
        transaction.on_commit(lambda: _tell(news))
    else:
        _tell(news)


def _tell(news: list[Committed]) -> None:
    for listener in listeners if news else ():
        try:
            listener(news)
        except DatabaseError:
            pass  # It went away just now. Streams catch up by themselves once it is back.
        except Exception:
            logger.exception("a listener failed after a commit")
