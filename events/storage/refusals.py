"""Refused actions, kept beside the log as evidence."""

from events.match.refusal import Refusal
from events.match.state import Match
from events.storage import direct
from games.kit import Action
from games.kit.documents import canonical

KEPT_FOR_EACH_SEAT = 200
_LONGEST_ACTION = 500

# Without the ORM, which would make a refused action cost several accepted ones.
_NOTE = """
    INSERT INTO refused_action ("match", seat, arrived_at, seq, prompt, action, code, rule)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
_FORGET = """
    DELETE FROM refused_action WHERE "match" = %s AND seat = %s AND id <= (
        SELECT id FROM refused_action WHERE "match" = %s AND seat = %s
        ORDER BY id DESC LIMIT 1 OFFSET %s
    )
"""


def note(
    match: Match,
    seat: int,
    action: Action | None,
    prompt: int | None,
    refusal: Refusal,
    arrived_at: int,
) -> None:
    """`action` is None for what was no action of this game: free text is never kept."""
    text = canonical(action).decode()
    kept = text if len(text) <= _LONGEST_ACTION else "null"
    row = (match.id, seat, arrived_at, match.seq, prompt, kept, refusal.code, refusal.rule)
    with direct.writing():
        direct.fetch(_NOTE, row)
        direct.fetch(_FORGET, (match.id, seat, match.id, seat, KEPT_FOR_EACH_SEAT))
