"""The queue of deliveries. They are rows, so a lost task or a killed worker loses none."""

from collections.abc import Sequence

import msgspec
from django.db.models import Count, Min

from events.feed import reading, rows
from events.log import times
from events.storage import direct
from events.webhooks import attempts
from events.webhooks.attempts import Attempt
from events.webhooks.models import Delivery, Webhook

LEASE = 15 * times.SECOND
"""A claimed delivery is due again after this long, unless its result has been recorded."""

_ADDED_AT_A_TIME = 1000
_WITH_WORK = """
    SELECT id FROM webhook w WHERE app IS NOT NULL AND (
        (SELECT max(position) FROM outbox WHERE topic = w.app) > w.position
        OR (SELECT 1 FROM outbox WHERE topic = w.app AND position IS NULL LIMIT 1) = 1
        OR (SELECT min(due_at) FROM webhook_delivery
            WHERE webhook = w.id AND due_at IS NOT NULL) <= %s)
"""
_LOCK = """
    SELECT app, url, secret, CAST(types AS text), position FROM webhook
    WHERE id = %s AND app IS NOT NULL FOR UPDATE SKIP LOCKED
"""
_ADD = "INSERT INTO webhook_delivery (webhook, position, status, due_at, attempts)"
_ADVANCE = "UPDATE webhook SET position = %s WHERE id = %s"
_CLAIM = """
    WITH due AS MATERIALIZED (
        SELECT position FROM webhook_delivery WHERE webhook = %s AND due_at <= %s
        ORDER BY due_at LIMIT %s FOR UPDATE SKIP LOCKED
    )
    UPDATE webhook_delivery SET due_at = %s
    WHERE webhook = %s AND position IN (SELECT position FROM due) RETURNING position, attempts
"""
# A worker that outlived its lease leaves the row to the one that took over.
_RECORD = """
    UPDATE webhook_delivery SET status = %s, due_at = %s, attempts = %s
    WHERE webhook = %s AND position = %s AND due_at = %s
"""


class Claim(msgspec.Struct, eq=False):
    """A delivery that this process is to attempt."""

    webhook: str
    url: str
    secret: str
    position: int
    leased_until: int
    earlier: list[Attempt]
    notice: str
    body: bytes


class Result(msgspec.Struct, frozen=True):
    claim: Claim
    attempt: Attempt | None
    """None if the receiver was too busy with others for it to begin."""
    at: int


def webhooks_with_work() -> list[str]:
    """The ids of the webhooks that have a new notice, or a delivery that is due."""
    return [webhook for (webhook,) in direct.fetch(_WITH_WORK, (times.now(),))]


def claim(webhook: str, most: int) -> list[Claim]:
    """Queue a webhook's new notices, and claim those due longest. Call it in `direct.writing`."""
    if not (locked := direct.fetch(_LOCK, (webhook,))):
        return []
    [(app, url, secret, types, position)], now = locked, times.now()
    if new := rows.following(app, position, _ADDED_AT_A_TIME):
        asked = types and msgspec.json.decode(types)
        wanted = [row for row in new if not asked or row.content().type in asked]
        direct.insert(_ADD, [(webhook, row.position, "pending", now, "[]") for row in wanted])
        direct.fetch(_ADVANCE, (new[-1].position, webhook))
    until = now + LEASE
    earlier = dict(direct.fetch(_CLAIM, (webhook, now, most, until, webhook)))
    due = rows.at(app, earlier) if earlier else []
    return [
        Claim(
            *(webhook, url, secret, row.position, until),
            *(attempts.read(earlier[row.position]), notice.id, msgspec.json.encode(notice)),
        )
        for row, notice in zip(due, reading.render(app, due), strict=True)
    ]


def record(results: Sequence[Result]) -> None:
    direct.write_together(*((_RECORD, _recorded(each)) for each in results))


def backlog() -> tuple[int, int | None]:
    """How many deliveries are pending, and when the first of them is due."""
    pending = Delivery.objects.filter(
        webhook__in=Webhook.objects.exclude(app=None).values("id"), due_at__isnull=False
    ).aggregate(count=Count("*"), first=Min("due_at"))
    return pending["count"], pending["first"]


def wake_all() -> None:
    """Make every retry due now. A clock that was set back would put them off by as much."""
    now = times.now()
    Delivery.objects.filter(due_at__gt=now).update(due_at=now)


def _recorded(result: Result) -> tuple[object, ...]:
    claim = result.claim
    made = [*claim.earlier, result.attempt] if result.attempt else claim.earlier
    following = attempts.what_next(made, result.at) if result.attempt else ("pending", result.at)
    stored = msgspec.json.encode(made).decode()
    return *following, stored, claim.webhook, claim.position, claim.leased_until
