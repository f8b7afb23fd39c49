"""The outbox: notices that commit with their events, and that a reader gets once each, in order.

Commits share no counter, so a notice has no place in the order when it is written. Readers give
places, under a lock, to the notices that have committed. So none can appear behind a cursor.
"""

from collections.abc import Callable, Iterable, Sequence

from events.storage import direct
from events.storage.changes import Change
from events.storage.models import Notice
from events.storage.projections import Projection
from games.kit import Json
from games.kit.documents import canonical

MATCH_OVER = "match.over"
"""A match has come to be over, or was amended or voided afterwards. It has `status` and `hash`."""

_NUMBERED_AT_ONCE = 10_000
_NUMBER = """
    UPDATE outbox SET position = numbered.position FROM (
        SELECT id, row_number() OVER (ORDER BY id)
            + (SELECT coalesce(max(position), 0) FROM outbox) AS position
        FROM (SELECT id FROM outbox WHERE position IS NULL ORDER BY id LIMIT %s) waiting
    ) numbered WHERE outbox.id = numbered.id
"""


def _match_over(change: Change) -> Iterable[tuple[str, Json]]:
    if change.match.over:
        yield MATCH_OVER, {"status": change.match.status, "hash": change.match.hash.hex()}


writers: list[Callable[[Change], Iterable[tuple[str, Json]]]] = [_match_over]
"""Each gives the topic and data of its notices for a commit, and runs no query."""


def read(topics: Sequence[str], after: int, most: int = 1000) -> list[Notice]:
    """The next notices on these topics. `after` is the last one's `position`, or 0 at first."""
    number()
    following = Notice.objects.filter(topic__in=topics, position__gt=after)
    return list(following.order_by("position")[:most])


def number() -> None:
    """Give places to the notices that have committed, if any lack one."""
    if direct.fetch("SELECT 1 FROM outbox WHERE position IS NULL LIMIT 1"):
        with direct.writing():
            direct.lock("outbox")
            direct.fetch(_NUMBER, (_NUMBERED_AT_ONCE,))


def _notices(change: Change) -> list[Notice] | None:
    """The notices of a change. A rebuild adds no event, and so no notice."""
    match = change.match
    return [
        Notice(
            topic=topic, match=match.id, seq=match.seq, at=match.at, data=canonical(data).decode()
        )
        for writer in (writers if change.entries else ())
        for topic, data in writer(change)
    ] or None


PROJECTION = Projection(Notice, _notices)
