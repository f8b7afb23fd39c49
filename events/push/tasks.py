"""The Celery tasks of pushes, and when each has work. Either may run twice or be lost."""

from collections.abc import Iterator
from typing import Any

from celery import shared_task

from events.clocks.schedule import Interval
from events.clocks.tasks import chore
from events.push import noting, sending
from events.push.models import PushProgress, PushSubscription

_noting = Interval(0.25)
_sending = Interval(0.5)
_tidying = Interval(600)


@shared_task(name="turnlog.push")
def push() -> None:
    """Tell players who are not watching what they have missed."""
    with chore():
        sending.send_due()


@shared_task(name="turnlog.tidy_pushes")
def tidy() -> None:
    """Find the turns that a crash left untold."""
    with chore():
        sending.tidy()


def due() -> Iterator[Any]:
    if _sending.elapsed() and sending.any_due():
        yield push
    if _tidying.elapsed() and (PushSubscription.objects.exists() or PushProgress.objects.exists()):
        yield tidy


def store_notes() -> None:
    """Store this process's notes. They are in its memory, so its own thread calls this."""
    if _noting.elapsed():
        noting.store()
