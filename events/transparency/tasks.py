"""The transparency log's Celery task, and when it has work. It may run twice or be lost."""

from collections.abc import Iterator
from typing import Any

from celery import shared_task

from events.clocks.schedule import Interval
from events.clocks.tasks import chore
from events.transparency import appending

_looking = Interval(0.5)


@shared_task(name="turnlog.publish")
def publish() -> None:
    """Add the matches that are over to the transparency log; briefly, as timeouts may wait."""
    with chore():
        appending.catch_up(seconds=0.2)


def due() -> Iterator[Any]:
    if _looking.elapsed() and appending.any_pending():
        yield publish
