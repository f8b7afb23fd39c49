"""Opaque ids."""

import secrets
import time

PATTERN = r"[A-Za-z0-9_-]{1,64}"


def new_id() -> str:
    """It starts with the time, so that new rows sit together in an index."""
    return f"{int(time.time()):09x}{secrets.token_hex(7)}"
