"""Opaque ids."""

import secrets

from events.log import times

PATTERN = r"[A-Za-z0-9_-]{1,64}"

BOT_PREFIX = "bot-"
"""Begins the id of a program's account. So the mark is for good, and costs no query to read."""


def new_id() -> str:
    """It starts with the time, so that new rows sit together in an index."""
    return f"{times.now() // times.SECOND:09x}{secrets.token_hex(7)}"


def is_bot(player: str) -> bool:
    """Whether this is the id of a program's account."""
    return player.startswith(BOT_PREFIX)
