"""Refused actions, kept beside the log as evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from events.storage import direct

KEPT_FOR_EACH_SEAT = 200
LONGEST_ACTION = 500

# Without the ORM, which would make a refused action cost several accepted ones.
_NOTE = """
    INSERT INTO refused_action ("match", seat, arrived_at, seq, prompt, action, code, rule)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
_FORGET = """
    DELETE FROM refused_action WHERE id IN (
        SELECT id FROM refused_action WHERE "match" = %s AND seat = %s AND id <= (
            SELECT id FROM refused_action WHERE "match" = %s AND seat = %s
            ORDER BY id DESC LIMIT 1 OFFSET %s
        ) FOR UPDATE SKIP LOCKED
    )
"""


class Evidence(NamedTuple):
    """The columns of a `RefusedAction`."""

    match: str
    seat: int
    arrived_at: int
    seq: int
    prompt: int | None
    action: str
    code: str
    rule: str | None


def keep(refused: Sequence[Evidence]) -> None:
    """Add these, and forget the oldest of each seat that has too many."""
    seats = {(each.match, each.seat) for each in refused}
    direct.write_together(
        *((_NOTE, each) for each in refused),
        *((_FORGET, (*seat, *seat, KEPT_FOR_EACH_SEAT)) for seat in seats),
    )
