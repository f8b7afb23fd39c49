"""Knowing when players could reach a server, so that nobody loses time to an outage.

A timeout is played only once a server has been seen alive after its deadline. Servers beat every
two seconds, and also as soon as a deadline falls, so that this costs the timeout no delay.
"""

from events.log import times
from events.match.timing import Gap
from events.models import Heartbeat, MatchRow, Outage
from events.storage import direct

SERVER, CLOCK = "server", "clock"
EVERY = 2 * times.SECOND
OUTAGE_AFTER = 6 * times.SECOND

_DEADLINE_FELL = """
    SELECT 1 FROM projected_match
    WHERE unattended = false AND due_at > %s AND due_at <= %s LIMIT 1
"""


def last(role: str = SERVER) -> int | None:
    rows = direct.fetch("SELECT at FROM heartbeat WHERE role = %s", (role,))
    return rows[0][0] if rows else None


def beat_if_due(previous: int) -> int:
    """A server's tick. Takes and gives the time of its own last beat."""
    now = times.now()
    if now - previous >= EVERY or direct.fetch(_DEADLINE_FELL, (previous, now)):
        return beat()
    return previous


def beat() -> int:
    """Say that a server is alive. The first beat after a silence records the outage."""
    with direct.writing():
        row, _ = Heartbeat.objects.select_for_update().get_or_create(
            role=SERVER, defaults={"at": times.now()}
        )
        now = times.now()
        if now - row.at > OUTAGE_AFTER:
            Outage.objects.create(start=row.at, end=now)
            # Have the workers renew every running clock now, rather than at its old deadline.
            MatchRow.objects.filter(status="playing", due_at__gt=now).update(due_at=now)
        Heartbeat.objects.filter(role=SERVER, at__lt=now).update(at=now)
    return now


def beat_as_clock() -> None:
    row = Heartbeat(role=CLOCK, at=times.now())
    with direct.writing():
        Heartbeat.objects.bulk_create(
            [row], update_conflicts=True, unique_fields=["role"], update_fields=["at"]
        )


def outages_since(moment: int) -> list[Gap]:
    rows = direct.fetch(
        'SELECT start, "end" FROM outage WHERE "end" > %s ORDER BY start', (moment,)
    )
    return [Gap(start, end) for start, end in rows]
