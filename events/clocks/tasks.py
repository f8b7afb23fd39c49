"""The Celery tasks. Any of them may run twice or be lost."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task
from django.db import Error as DatabaseError
from django.db import close_old_connections

from events.clocks import due_work, heartbeat, sweep
from events.ratings import rating

logger = logging.getLogger(__name__)


@contextmanager
def chore() -> Iterator[None]:
    """Work outside a request. If the database is away, it is left for the next time."""
    try:
        close_old_connections()
        yield
    except DatabaseError as error:
        heartbeat.notice(error)
        logger.warning("the database is away (%s); will try again", type(error).__name__)


@shared_task(name="turnlog.tend")
def tend(match_id: str) -> None:
    """Play a match's bots, or score it."""
    with chore():
        due_work.tend(match_id)


@shared_task(name="turnlog.sweep")
def sweep_due() -> None:
    """Play the timeouts that are due, and all that a lost task left undone."""
    with chore():
        sweep.sweep()


@shared_task(name="turnlog.rate")
def rate() -> None:
    """Rate the matches that were scored, amended or voided; briefly, as timeouts may be waiting."""
    with chore():
        rating.catch_up(seconds=0.2)


@shared_task(name="turnlog.tidy")
def tidy() -> None:
    with chore():
        sweep.tidy()
