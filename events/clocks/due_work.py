"""Doing what is due in a match. It is safe at any time, and any number of times."""

import random
import time
from collections.abc import Sequence

from events.clocks import heartbeat
from events.engine import commit, loop
from events.engine.commands import MatchCommand
from events.engine.loading import Stuck
from events.engine.results import Committed, Refused
from events.log import times
from events.match import play, seating, standings, timing
from events.match.access import Listing
from events.match.batch import Batch
from events.match.refusal import Refusal
from events.runtime.thread_switching import giving_way
from events.storage import direct

LEASE = 3 * times.SECOND
"""A claimed match is left to its worker for this long. Two at once would only waste effort."""

BOT_RUN_SECONDS = 0.02
"""Bots' moves share a transaction for this long; then the match waits for its next turn."""

_LOOK_AGAIN = 100
_RESCHEDULE = """
    UPDATE projected_match SET due_at = %s WHERE id = (
        SELECT id FROM projected_match WHERE id = %s AND seq = coalesce(%s, seq)
        FOR UPDATE SKIP LOCKED)
"""
_rng = random.Random()


class DoDueWork(MatchCommand, frozen=True):
    """The clock's command: fill or expire an open table, time seats out, play bots, or score."""

    def apply(self, batch: Batch, listing: Listing) -> None:
        try:
            _do_what_is_due(batch, listing)
        except Refusal as refusal:
            raise RuntimeError(f"a default or a bot was refused: {refusal}") from refusal


def do(match_ids: Sequence[str]) -> int:
    """Do what is due in these matches, and say how many events that added.

    A match that is locked or has just moved is left for later.
    """
    results = loop.attempt([DoDueWork(match_id=match_id) for match_id in match_ids])
    commit.announce(results)
    later: list[direct.Query] = []
    for match_id, result in zip(match_ids, results, strict=True):
        match result:
            case Refused(Stuck(retry_at=retry_at)):
                later.append((_RESCHEDULE, (retry_at, match_id, None)))
            case Committed(match=found, entries=[]):
                due_at = timing.due_at(found)
                if due_at is not None and due_at <= times.now():
                    due_at = times.now() + _LOOK_AGAIN  # No server has been seen since then.
                later.append((_RESCHEDULE, (due_at, match_id, found.seq)))
    if later:
        direct.write_together(*later)
    return sum(len(result.entries) for result in results if isinstance(result, Committed))


def renew_clocks(batch: Batch) -> None:
    """Make up for every outage that the open prompts have sat through."""
    clocked = [waiting.since for waiting in batch.match.running_clocks() if waiting.deadline]
    if clocked:
        timing.renew_all(batch, heartbeat.outages_since(min(clocked)))


def _do_what_is_due(batch: Batch, listing: Listing) -> None:
    match = batch.match
    if match.status == "open" and listing.fills_with_bots and batch.now >= match.closes_at:
        seating.fill_with_bots(batch)
    elif match.status == "open":
        seating.abandon_if_stale(batch)
    elif match.status == "scoring":
        standings.score(batch)
    elif match.status == "playing":
        if match.turn_seconds and not timing.unattended(match):
            # In this order: a beat that is seen has already recorded the outage that it ended.
            served_until = heartbeat.last() or 0
            renew_clocks(batch)
            timing.time_out_all(batch, served_until)
        if not timing.awaits_return(match, batch.now):
            _run_bots(batch)


@giving_way()
def _run_bots(batch: Batch) -> None:
    until = time.monotonic() + BOT_RUN_SECONDS
    while (seat := timing.next_bot(batch.match)) is not None:
        play.move_bot(batch, seat, _rng)
        if time.monotonic() > until:
            break
