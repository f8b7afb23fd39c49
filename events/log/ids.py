"""Opaque ids."""

import secrets

from events.log import times

PATTERN = r"[A-Za-z0-9_-]{1,64}"

BOT_PREFIX = "bot-"
"""Begins the id of a program's account. So the mark is for good, and costs no query to read."""

APP_PREFIX = "app-"
"""Begins an app's id, which begins the ids of its players. So that too costs no query to read."""
_APP_ID_LENGTH = 16


def new_id() -> str:
    """It starts with the time, so that new rows sit together in an index."""
    return f"{times.now() // times.SECOND:09x}{secrets.token_hex(7)}"


def is_bot(player: str) -> bool:
    """Whether this is the id of a program's account."""
    return player.startswith(BOT_PREFIX)


def new_app_id() -> str:
    return (APP_PREFIX + secrets.token_hex(_APP_ID_LENGTH))[:_APP_ID_LENGTH]


def new_id_in(app: str) -> str:
    """For one of this app's players."""
    return f"{app}-{new_id()}"


def app_of(account: str) -> str | None:
    """The app's id, if this is the id of an app or of one of its players."""
    return account[:_APP_ID_LENGTH] if account.startswith(APP_PREFIX) else None


def is_app(account: str) -> bool:
    """Whether this is the id of an app itself."""
    return len(account) == _APP_ID_LENGTH and account.startswith(APP_PREFIX)
