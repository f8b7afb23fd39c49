"""Doing what is due in one match. It is safe at any time, and any number of times."""

import random
import time

from events.clocks import heartbeat
from events.engine import pipeline
from events.log import times
from events.match import play, seating, standings, timing
from events.match.access import Listing
from events.match.batch import Batch
from events.match.refusal import Refusal
from events.runtime.thread_switching import giving_way
from events.storage import direct

BOT_RUN_SECONDS = 0.02
"""Bots' moves share a transaction for this long; then the match waits for its next turn."""

_LOOK_AGAIN = 100
_RESCHEDULE = "UPDATE projected_match SET due_at = %s WHERE id = %s AND seq = %s"
_rng = random.Random()


def tend(match_id: str) -> None:
    try:
        outcome = pipeline.submit(match_id, _do_what_is_due)
    except pipeline.Stuck as stuck:
        with direct.writing():
            statement = "UPDATE projected_match SET due_at = %s WHERE id = %s"
            direct.fetch(statement, (stuck.retry_at, match_id))
        return
    except Refusal:
        return  # Gone or busy: its claim lapses, and the sweep comes back to it.
    if not outcome.entries:
        due_at = timing.due_at(outcome.match)
        if due_at is not None and due_at <= times.now():
            due_at = times.now() + _LOOK_AGAIN  # No server has been seen since the deadline.
        with direct.writing():
            direct.fetch(_RESCHEDULE, (due_at, match_id, outcome.match.seq))


def renew_clocks(batch: Batch) -> None:
    """Make up for every outage that the open prompts have sat through."""
    clocked = [waiting.since for waiting in batch.match.waiting.values() if waiting.deadline]
    if clocked:
        timing.renew_all(batch, heartbeat.outages_since(min(clocked)))


def _do_what_is_due(batch: Batch, _: Listing) -> None:
    match = batch.match
    try:
        if match.status == "open":
            seating.abandon_if_stale(batch)
        elif match.status == "scoring":
            standings.score(batch)
        elif match.status == "playing":
            if match.turn_seconds and not timing.unattended(match):
                # In this order: a beat that is seen has already recorded the outage that it ended.
                served_until = heartbeat.last() or 0
                renew_clocks(batch)
                timing.time_out_all(batch, served_until)
            _run_bots(batch)
    except Refusal as refusal:
        raise RuntimeError(f"a default or a bot was refused: {refusal}") from refusal


@giving_way()
def _run_bots(batch: Batch) -> None:
    until = time.monotonic() + BOT_RUN_SECONDS
    while (seat := timing.next_bot(batch.match)) is not None:
        play.move_bot(batch, seat, _rng)
        if time.monotonic() > until:
            break
