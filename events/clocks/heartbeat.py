"""Knowing when players could reach a server, so that nobody loses time to an outage.

A timeout is played only once a server has been seen alive after its deadline. Servers beat every
two seconds, and also as soon as a deadline falls, so that this costs the timeout no delay.
"""

import threading

from events.clocks import time_of_day
from events.clocks.models import Heartbeat, Outage
from events.log import times
from events.match.timing import Gap
from events.storage import direct

SERVER, CLOCK = "server", "clock"
DISK_FULL = "disk full"
"""Not a role: its row says when a process last found no room to write."""
UPGRADE = "upgrade"
"""Nor is this: it has the last beat before an upgrade, whose gap is an outage however short."""

EVERY = 2 * times.SECOND
OUTAGE_AFTER = 6 * times.SECOND

_DEADLINE_FELL = """
    SELECT 1 FROM projected_match
    WHERE unattended = false AND due_at > %s AND due_at <= %s LIMIT 1
"""
# Workers then renew these clocks at once. Any that is left out is renewed at its old deadline.
_WAKE = """
    UPDATE projected_match SET due_at = %s WHERE id IN (
        SELECT id FROM projected_match WHERE unattended = false AND status = 'playing'
        AND due_at > %s ORDER BY due_at LIMIT 10000 FOR UPDATE SKIP LOCKED
    )
"""
_NO_ROOM = ("53100", "SQLITE_FULL", "SQLITE_IOERR_WRITE")

_found_no_room = threading.Event()


def last(role: str = SERVER) -> int | None:
    """When this role last beat. A beat in the future was a wrong clock's, and doesn't count."""
    statement = "SELECT beaten_at FROM heartbeat WHERE role = %s AND beaten_at <= %s"
    rows = direct.fetch(statement, (role, times.now() + OUTAGE_AFTER))
    return rows[0][0] if rows else None


def beat_if_due(previous: int) -> int:
    """A server's tick. Takes and gives the time of its own last beat."""
    now = times.now()
    if abs(now - previous) >= EVERY or direct.fetch(_DEADLINE_FELL, (previous, now)):
        return beat()
    return previous


def beat() -> int:
    """Say that a server is alive. The first beat after a silence records the outage."""
    time_is_sure = time_of_day.keeper.check()
    with direct.writing():
        row, _ = Heartbeat.objects.select_for_update().get_or_create(
            role=SERVER, defaults={"at": times.now()}
        )
        now = times.now()
        if now - (last(DISK_FULL) or 0) <= OUTAGE_AFTER:
            return now
        if abs(now - row.at) > OUTAGE_AFTER and not time_is_sure:
            return now  # Other servers may have believed the step already.
        if row.at - now > OUTAGE_AFTER:
            _turn_back(row.at, now)
        elif now - row.at > OUTAGE_AFTER or now > row.at == last(UPGRADE):
            Outage.objects.create(start=row.at, end=now)
            direct.fetch(_WAKE, (now, now))
        Heartbeat.objects.filter(role=SERVER, at__lt=now).update(at=now)
    return now


def _turn_back(beaten_at: int, now: int) -> None:
    """The last beat lies in the future. An outage that spans the present was the step there."""
    Outage.objects.filter(start__lte=now + OUTAGE_AFTER, end__gt=now + OUTAGE_AFTER).delete()
    Heartbeat.objects.filter(at__gt=now + OUTAGE_AFTER, role=DISK_FULL).delete()
    Heartbeat.objects.filter(role=SERVER).update(at=now)
    time_of_day.wake_work_put_off(beaten_at)


def beat_as_clock() -> None:
    time_of_day.keeper.check()
    _write(CLOCK)


def notice(error: BaseException) -> None:
    """A full disk refuses moves, yet may still take beats, which need no new room."""
    cause = error.__cause__
    if getattr(cause, "sqlstate", getattr(cause, "sqlite_errorname", None)) in _NO_ROOM:
        _found_no_room.set()


def report_full_disk() -> None:
    """Keep every server from beating for a while, so that what was noticed is an outage."""
    if _found_no_room.is_set():
        _write(DISK_FULL)
        _found_no_room.clear()


def _write(role: str) -> None:
    row = Heartbeat(role=role, at=times.now())
    with direct.writing():
        Heartbeat.objects.bulk_create(
            [row], update_conflicts=True, unique_fields=["role"], update_fields=["at"]
        )


def outages_since(moment: int) -> list[Gap]:
    rows = direct.fetch(
        'SELECT start, "end" FROM outage WHERE "end" > %s ORDER BY start', (moment,)
    )
    return [Gap(start, end) for start, end in rows]
