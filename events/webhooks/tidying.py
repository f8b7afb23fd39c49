"""Removing old notices with their deliveries, and the deliveries of webhooks that were deleted."""

import time
from functools import partial

from django.db.models import Min

from events.feed import pruning
from events.storage import direct
from events.webhooks.models import Delivery, Webhook

_AT_A_TIME = 1000
_LONGEST_SECONDS = 0.1


def any_due() -> bool:
    return bool(pruning.expired_topics()) or Webhook.objects.filter(app=None).exists()


def tidy() -> None:
    """Remove a little, as timeouts may be waiting. What is left keeps `any_due` true."""
    until = time.monotonic() + _LONGEST_SECONDS
    removed = Webhook.objects.filter(app=None).values_list("id", flat=True)
    steps = [partial(_prune, topic) for topic in pruning.expired_topics()]
    steps += [partial(_forget, webhook) for webhook in removed]
    for step in steps:  # A step that has more to do joins the end of the list.
        with direct.writing():
            if step():
                steps.append(step)
        if time.monotonic() > until:
            return
        direct.let_others_write()


def _prune(topic: str) -> bool:
    """Remove some of a topic's old notices and their deliveries, and say whether any went.

    A notice outlives its seven days while a webhook is owed it, as after a long outage.
    """
    webhooks = dict(Webhook.objects.filter(app=topic).values_list("id", "position"))
    deliveries = Delivery.objects.filter(webhook__in=webhooks)
    pending = deliveries.filter(due_at__isnull=False).aggregate(first=Min("position"))["first"]
    owed = [position + 1 for position in webhooks.values()] + ([pending] if pending else [])
    if last := pruning.prune(topic, min(owed, default=None)):
        deliveries.filter(position__lte=last).delete()
    return last is not None


def _forget(webhook: str) -> bool:
    deliveries = Delivery.objects.filter(webhook=webhook)
    deleted, _ = deliveries.filter(position__in=deliveries.values("position")[:_AT_A_TIME]).delete()
    if not deleted:
        Webhook.objects.filter(id=webhook).delete()
    return bool(deleted)
