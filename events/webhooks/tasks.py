"""The webhooks' Celery tasks, and when each has work. Either may run twice or be lost."""

from collections.abc import Iterator
from typing import Any

from celery import shared_task

from events.clocks.schedule import Interval
from events.clocks.tasks import chore
from events.webhooks import deliveries, sending, tidying

_tidying = Interval(2)


@shared_task(name="turnlog.deliver")
def deliver() -> None:
    """Queue new notices for their webhooks, and start the deliveries that are due."""
    with chore():
        sending.start_due()


@shared_task(name="turnlog.prune")
def prune() -> None:
    """Remove old notices and deliveries."""
    with chore():
        tidying.tidy()


def due() -> Iterator[Any]:
    if deliveries.webhooks_with_work():
        yield deliver
    if _tidying.elapsed() and tidying.any_due():
        yield prune
