"""What the passing of time asks of a match, and when."""

from collections.abc import Iterable

import msgspec

from events.log import times
from events.match.batch import Batch
from events.match.play import time_out
from events.match.records import ClockRenewed, UndoRenewed
from events.match.seating import reclaim
from events.match.state import Match, Waiting

CLOCK_SKEW = 60 * times.SECOND
"""An outage may end this long after the event that makes up for it. Every verifier holds to it."""


class Gap(msgspec.Struct, frozen=True):
    """An outage: no server answered between these two moments."""

    start: int
    end: int


def due_at(match: Match) -> int | None:
    """When a worker must next look at the match, if ever."""
    if match.status == "playing":
        if next_bot(match) is not None:
            return match.waits_until or _at_once(match)
        return min((w.deadline for w in match.waiting.values() if w.deadline), default=None)
    if match.status == "scoring":
        return _at_once(match)
    return match.closes_at if match.status == "open" else None


def _at_once(match: Match) -> int:
    """A match's own time lies ahead if the clock has been set back since its last event."""
    now = times.now()
    return match.at if match.at <= now + times.SECOND else now


def next_bot(match: Match) -> int | None:
    """The first prompted seat that a bot plays."""
    return min((s for s in match.waiting if match.seats[s].control != "player"), default=None)


def awaits_return(match: Match, now: int) -> bool:
    """Every person is on autopilot, and it is too soon for bots to play the match out."""
    return match.waits_until is not None and now < match.waits_until


def come_back(batch: Batch, seat: int) -> None:
    """Reclaim a seat. If the match was waiting for it, its prompt gets that time back."""
    match = batch.match
    waits_until = match.waits_until
    reclaim(batch, seat)
    if waits_until and match.status == "playing" and seat in match.waiting:
        renew(batch, seat, Gap(waits_until - match.absence_allowed, batch.now))


def unattended(match: Match) -> bool:
    """Bots are playing it out, and no player is waiting for them."""
    return match.status == "playing" and all(seat.control != "player" for seat in match.seats)


def renew(batch: Batch, seat: int, gap: Gap) -> None:
    """Give a prompt back the time that an outage took from it, if it took any."""
    _renew(batch, ClockRenewed, seat, batch.match.waiting[seat], gap)


def renew_undo(batch: Batch, gap: Gap) -> None:
    """Give back what an outage took from the time in which the last action can be undone."""
    undo = batch.match.undo
    if undo and undo.last and (answered := undo.answered()):
        _renew(batch, UndoRenewed, undo.last.seat, answered, gap)


def _renew(
    batch: Batch, record: type[ClockRenewed | UndoRenewed], seat: int, waiting: Waiting, gap: Gap
) -> None:
    lost_from = max(gap.start, waiting.since)
    if waiting.deadline is not None and lost_from < min(gap.end, waiting.deadline):
        deadline = times.spell(waiting.deadline + gap.end - lost_from)
        batch.record(record(seat, deadline, times.spell(gap.start), times.spell(gap.end)))


def renew_all(batch: Batch, gaps: Iterable[Gap]) -> None:
    """Make up for these outages, but for any that a wrong clock has put in the future."""
    if batch.match.status == "playing":
        for gap in gaps:
            if gap.end > batch.now + CLOCK_SKEW:
                continue
            for seat in sorted(batch.match.waiting):
                renew(batch, seat, gap)
            renew_undo(batch, gap)


def draws_on_a_bank(match: Match, now: int) -> bool:
    """Some prompt is past its own time, so that closing it now would cost its seat bank time."""
    banks = match.banks or []
    return any(
        waiting.deadline and banks[seat] and waiting.deadline - now < banks[seat]
        for seat, waiting in match.waiting.items()
        if banks and not waiting.prompt.optional
    )


def time_out_all(batch: Batch, until: int) -> None:
    """Play the default, in seat order, for each player whose deadline is not after `until`."""
    match = batch.match
    for seat in sorted(match.waiting):
        waiting = match.waiting.get(seat)
        late = waiting and waiting.deadline and waiting.deadline <= min(until, batch.now)
        if late and match.status == "playing" and match.seats[seat].control == "player":
            time_out(batch, seat)
