"""Webhooks and their deliveries, as they are asked for and shown."""

from typing import Annotated, cast

import msgspec
from msgspec import Meta

from events.feed.notices import NoticeType
from events.feed.rows import Row
from events.log import times
from events.outbound import urls
from events.outbound.outcome import Failure
from events.webhooks import attempts, models
from events.webhooks.attempts import Status
from games.kit import Strict


class NewWebhook(Strict):
    url: Annotated[str, Meta(max_length=urls.LONGEST)]
    """A public `https` URL, unless the operator allows another."""
    types: Annotated[list[NoticeType], Meta(min_length=1)] | None = None
    """Left out, every type, including any that is added later."""


class Webhook(msgspec.Struct):
    id: str
    url: str
    types: list[NoticeType] | None
    """Null for all."""
    created_at: str

    @classmethod
    def of(cls, row: models.Webhook) -> "Webhook":
        return Webhook(row.id, row.url, row.types, times.spell(row.created_at))


class WebhookCreated(Webhook):
    secret: str
    """For a Standard Webhooks library. It is not shown again."""


class DeliveryAttempt(msgspec.Struct):
    at: str
    status: int | None
    """Of the receiver's HTTP answer."""
    error: Failure | None
    """Why there was no answer."""


class Delivery(msgspec.Struct):
    notice: str
    """Its `id`, which is the `webhook-id`."""
    type: NoticeType
    status: Status
    attempts: list[DeliveryAttempt]
    """The oldest first."""
    next_attempt_at: str | None

    @classmethod
    def of(cls, row: models.Delivery, notice: Row) -> "Delivery":
        made = [
            DeliveryAttempt(times.spell(each.at), each.outcome.status, each.outcome.error)
            for each in attempts.read(row.attempts)
        ]
        following = None if row.due_at is None else times.spell(row.due_at)
        status = cast(Status, row.status)
        return cls(notice.id, notice.content().type, status, made, following)
