"""Following a request: its id, its line in the log and its place in the metrics."""

import random
import re
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, NamedTuple

from api.http.route import ROUTE, STILL_ENCODED
from events.metrics import tally

ID, PLAYER = "turnlog.request_id", "turnlog.player"
"""Keys of a request's environ."""

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_HARMLESS_ID = re.compile(r"[A-Za-z0-9_.:=+/@-]{1,128}\Z")
_LONGEST_TEXT = 200
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))


class Answered(NamedTuple):
    """A request, as the access log tells of it."""

    at: float
    request_id: str
    method: str
    path: str
    status: int
    seconds: float
    address: str
    player: str | None


listeners: list[Callable[[Answered], None]] = []


def begin(environ: dict[str, Any]) -> float:
    """Give the request its id: the client's or the proxy's own, if that is harmless.

    Returns the time to hand to `end`.
    """
    given = environ.get("HTTP_X_REQUEST_ID", "")
    environ[ID] = given if _HARMLESS_ID.match(given) else f"{random.getrandbits(96):024x}"
    request_id.set(environ[ID])
    return time.perf_counter()


def end(environ: dict[str, Any], status: int, began: float) -> None:
    """Count an answered request, and tell the listeners."""
    seconds, method = time.perf_counter() - began, environ["REQUEST_METHOD"]
    route = environ[ROUTE].path
    tally.count("requests", route, method if method in _METHODS else "other", str(status))
    tally.observe("request_seconds", seconds, route)
    path = environ["PATH_INFO"]
    if path.startswith(STILL_ENCODED):  # An external id is the app's alone.
        path = route
    for listener in listeners:
        listener(
            Answered(
                time.time(),
                environ[ID],
                method[:_LONGEST_TEXT],
                path[:_LONGEST_TEXT],
                status,
                seconds,
                environ["REMOTE_ADDR"],
                environ.get(PLAYER),
            )
        )
