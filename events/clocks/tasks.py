"""The clocks' Celery tasks. Any of them may run twice or be lost."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task
from django.db import Error as DatabaseError
from django.db import close_old_connections

from events.clocks import due_work, heartbeat, sweep
from events.clocks.models import Heartbeat
from events.log import times

logger = logging.getLogger(__name__)

WORKER = "worker"
"""The heartbeat's row that says when a worker last got through its work."""


@contextmanager
def chore() -> Iterator[None]:
    """Work outside a request. If the database is away, it is left for the next time."""
    try:
        close_old_connections()
        yield
    except DatabaseError as error:
        heartbeat.notice(error)
        cause = str(error).partition("\n")[0]  # Later lines may quote a row.
        logger.warning("the database is away (%s: %s); will try again", type(error).__name__, cause)


@shared_task(name="turnlog.tend")
def tend(match_id: str) -> None:
    """Play a match's bots, or score it."""
    with chore():
        due_work.do([match_id])


@shared_task(name="turnlog.sweep")
def sweep_due() -> None:
    """Play the timeouts that are due, and all that a lost task left undone."""
    with chore():
        sweep.sweep()


@shared_task(name="turnlog.check_in")
def check_in() -> None:
    """Sweep, and then tell the servers that a worker works. A failed sweep tells them nothing."""
    with chore():
        sweep.sweep()
        Heartbeat.objects.bulk_create(
            [Heartbeat(role=WORKER, at=times.now())],
            update_conflicts=True,
            unique_fields=["role"],
            update_fields=["at"],
        )


@shared_task(name="turnlog.tidy")
def tidy() -> None:
    """Forget old idempotency keys."""
    with chore():
        sweep.tidy()
