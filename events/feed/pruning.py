"""Removing notices from the outbox after seven days, on every topic but `match.over`.

Each topic loses its oldest first, and its last to go stays under another topic. That row tells a
reader who is up to date from one who has missed some, and keeps its position from being used again.
"""

from itertools import takewhile

from events.engine import outbox
from events.log import times
from events.storage import direct
from events.storage.models import Notice

KEPT = 7 * times.DAY
PRUNED = "pruned:"
"""Begins the topic of the row that stays."""

_AT_A_TIME = 1000
_OLDEST_UNNUMBERED = "SELECT at FROM outbox WHERE position IS NULL ORDER BY id LIMIT 1"
# It steps from topic to topic in their index, where DISTINCT would read every row.
_OLDEST_OF_EACH = """
    WITH RECURSIVE topics (name) AS (
        SELECT min(topic) FROM outbox UNION ALL
        SELECT (SELECT min(topic) FROM outbox WHERE topic > name) FROM topics WHERE name IS NOT NULL
    )
    SELECT name, at FROM topics JOIN outbox
        ON position = (SELECT min(position) FROM outbox WHERE topic = name)
"""


def expired_topics() -> list[str]:
    """The topics whose oldest notice may go."""
    limit = times.now() - KEPT
    if any(at < limit for (at,) in direct.fetch(_OLDEST_UNNUMBERED)):
        outbox.number()
    return [
        topic
        for topic, at in direct.fetch(_OLDEST_OF_EACH)
        if at < limit and topic != outbox.MATCH_OVER and not topic.startswith(PRUNED)
    ]


def prune(topic: str, needed_from: int | None) -> int | None:
    """Inside `direct.writing`: remove some of the oldest, and give the last one's position.

    Those from the position `needed_from` on stay, however old.
    """
    direct.lock("pruning")
    limit, rows = times.now() - KEPT, Notice.objects.filter(topic=topic, position__gt=0)
    spare = rows if needed_from is None else rows.filter(position__lt=needed_from)
    oldest = spare.order_by("position").values_list("position", "at")[:_AT_A_TIME]
    if not (expired := list(takewhile(lambda row: row[1] < limit, oldest))):
        return None
    last = expired[-1][0]
    Notice.objects.filter(topic=PRUNED + topic).delete()
    rows.filter(position__lt=last).delete()
    rows.filter(position=last).update(topic=PRUNED + topic)
    return last
