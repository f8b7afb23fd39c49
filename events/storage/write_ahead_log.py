"""Emptying SQLite's write-ahead log, where deleted text lingers."""

import threading
import time

from django.db import connection

from events.storage import direct

_RETRY_SECONDS = 0.5
_retrying = threading.Lock()


def empty() -> None:
    """Now, or else as soon as those who are reading, such as a backup, have finished."""
    if not _try() and _retrying.acquire(blocking=False):
        threading.Thread(target=_keep_trying, name="checkpoint", daemon=True).start()


def _try() -> bool:
    """It keeps every writer out while it waits, so it waits very little."""
    [(usual,)] = direct.fetch("PRAGMA busy_timeout")
    direct.fetch("PRAGMA busy_timeout = 20")
    try:
        [(busy, _, _)] = direct.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        direct.fetch(f"PRAGMA busy_timeout = {usual}")
    return not busy


def _keep_trying() -> None:
    try:
        while not _try():
            time.sleep(_RETRY_SECONDS)
    finally:
        _retrying.release()
        connection.close()
