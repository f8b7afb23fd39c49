"""The ratings' Celery task, and when it has work. It may run twice or be lost."""

from collections.abc import Iterator
from typing import Any

from celery import shared_task

from events.clocks.schedule import Interval
from events.clocks.tasks import chore
from events.ratings import rating

_looking = Interval(0.5)


@shared_task(name="turnlog.rate")
def rate() -> None:
    """Rate the matches that were scored, amended or voided; briefly, as timeouts may be waiting."""
    with chore():
        rating.catch_up(seconds=0.2)


def due() -> Iterator[Any]:
    if _looking.elapsed() and rating.any_pending():
        yield rate
