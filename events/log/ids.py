"""Opaque ids."""

import secrets

from events.log import times

PATTERN = r"[A-Za-z0-9_-]{1,64}"


def new_id() -> str:
    """It starts with the time, so that new rows sit together in an index."""
    return f"{times.now() // times.SECOND:09x}{secrets.token_hex(7)}"
