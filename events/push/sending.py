"""Sending the pushes that are due. Each is recorded before it is sent, so none is sent twice."""

import time

from django.db.models import Exists, OuterRef

from events.engine import loading
from events.engine.results import Committed
from events.log import times
from events.push import keys, messages, noting, posting
from events.push.messages import News
from events.push.models import PushProgress, PushSubscription
from events.storage import direct
from events.storage.models import MatchRow

_AT_ONCE = 50
_LONGEST_SECONDS = 0.2

_UNTOLD_TURNS = """
    INSERT INTO push_progress (player, "match", known, due_at)
    SELECT s.player, m.id, 0, %s FROM projected_seat s JOIN projected_match m ON m.id = s."match"
    LEFT JOIN push_progress p ON p.player = s.player AND p."match" = m.id
    WHERE s.player IN (SELECT player_id FROM push_subscription) AND s.status = 'playing'
        AND (m.waiting >> s.seat) & 1 = 1 AND coalesce(p.known, 0) < m.seq
    ORDER BY s.player, m.id
    ON CONFLICT (player, "match") DO UPDATE SET due_at = excluded.due_at
"""


def any_due() -> bool:
    return PushProgress.objects.filter(due_at__lte=times.now()).exists()


def send_due() -> None:
    """Send the pushes that are due; briefly, as timeouts may be waiting."""
    until = time.monotonic() + _LONGEST_SECONDS
    due = PushProgress.objects.filter(due_at__lte=times.now()).order_by("due_at")
    while time.monotonic() < until and (rows := list(due[:_AT_ONCE])):
        matches = {each.match.id: each for each in loading.load_many([row.match for row in rows])}
        for row in rows:
            committed = matches.get(row.match)
            news = messages.news_for(row.player, committed) if committed else None
            if _claim(row, committed, news) and committed and news:
                _send(row.player, committed, news)


def tidy() -> None:
    """Look again at every turn that nobody is known to have seen, and forget what is over."""
    live = MatchRow.objects.filter(id=OuterRef("match"), status__in=("open", "playing", "paused"))
    with direct.writing():
        direct.fetch(_UNTOLD_TURNS, (times.now() + noting.GRACE,))
    with direct.writing():
        PushProgress.objects.filter(~Exists(live), due_at=None).delete()


def _claim(row: PushProgress, committed: Committed | None, news: News | None) -> bool:
    """Whether this worker is the one to send it. A row that has changed is read again."""
    same = PushProgress.objects.filter(pk=row.pk, known=row.known, due_at=row.due_at)
    with direct.writing():
        if committed is None or news is None or news.seq <= row.known:
            same.update(due_at=None)
        elif 0 <= times.now() - news.at < noting.GRACE:
            same.update(due_at=news.at + noting.GRACE)
        else:
            return bool(same.update(due_at=None, known=committed.match.seq))
    return False


def _send(player: str, committed: Committed, news: News) -> None:
    key = keys.private_key()
    for subscription in PushSubscription.objects.filter(player_id=player):
        posting.start(subscription, news.push(committed, subscription.lang), news.deadline, key)
