"""What a row of the table of routes holds, and how a path finds its row."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, NamedTuple, cast
from urllib.parse import unquote

from django.http import HttpResponseBase
from django.views import View

from api.http.codec import MAX_BODY
from api.http.operation import Operation
from events.log import ids

ROUTE, ARGUMENTS = "turnlog.route", "turnlog.arguments"
"""Keys of a request's environ: its `Route`, and the values of the blanks in that route's path."""

ViewFunction = Callable[..., HttpResponseBase]

LaneName = Literal[
    "action",
    "seat",
    "read",
    "short",
    "list",
    "long",
    "audit",
    "recording",
    "password",
    "file",
    "contract",
    "liveness",
]
"""The threads that answer a request (docs/limits.md).

Only `action` and `seat` submit the command of an `AfterCommit`. `read` reads the match ahead.
"""

_BLANK = re.compile(r"\\\{(\w+)\\\}")
_PATTERNS = {"path": r"[\w./-]{1,200}", "external_id": "[^/]+"}

STILL_ENCODED = "/api/v1/app/players/"
"""Paths that begin so are routed as they were sent: an external id may hold an encoded slash."""


class Method(NamedTuple):
    """One HTTP method of a route."""

    name: str
    operation: Operation | None = None
    """None outside the API."""
    lane: LaneName = "short"
    long_with: str = ""
    """A query parameter that makes the view replay the log, and so sends it to the long lane."""

    @property
    def barred_by_suspension(self) -> bool:
        return self.name != "GET" and not (self.operation and self.operation.while_suspended)


get, post, put, patch, delete = (
    partial(Method, name) for name in ("GET", "POST", "PUT", "PATCH", "DELETE")
)


class Route:
    """A path and all that the server knows about it. `{path}` is a file's; other blanks are ids."""

    def __init__(
        self,
        path: str,
        view: type[View] | ViewFunction,
        *methods: Method,
        max_body: int = MAX_BODY,
        probe: bool = False,
    ) -> None:
        """A `probe` is asked directly and not through the proxy, so by any name and without TLS."""
        self.path = path
        self.methods = {method.name: method for method in methods}
        self.max_body = max_body
        self.probe = probe
        self.view = cast(View, view).as_view() if isinstance(view, type) else view
        self.reads_cookies: bool = getattr(view, "reads_cookies", False)
        """If so, other sites get no CORS headers from it."""
        slash = "/?" if any(method.operation for method in methods) else ""
        self.pattern = re.compile(rf"{_BLANK.sub(_group, re.escape(path))}{slash}\Z")

    def lane(self, method: str, query: str) -> LaneName:
        """A method that the route lacks is only refused, which is short work."""
        found = self.methods.get("GET" if method == "HEAD" else method)
        if found is None:
            return "short"
        if query and found.long_with and f"&{found.long_with}=" in f"&{unquote(query)}":
            return "long"
        return found.lane


class Router:
    """Finds a path's route. It tries only those that end in the same word, or in a blank."""

    def __init__(self, routes: Iterable[Route], otherwise: Route) -> None:
        self._otherwise = otherwise
        self._by_last_word: dict[str, list[Route]] = {}
        self._ending_in_a_blank: list[Route] = []
        for route in routes:
            if route.path.endswith("}"):
                self._ending_in_a_blank.append(route)
            else:
                self._by_last_word.setdefault(_last_word(route.path), []).append(route)
        for candidates in self._by_last_word.values():
            candidates += self._ending_in_a_blank

    def attach(self, environ: dict[str, Any], path: str) -> Route:
        """Return a request's route, and leave it in the environ with its arguments."""
        for route in self._by_last_word.get(_last_word(path), self._ending_in_a_blank):
            if found := route.pattern.match(path):
                environ[ROUTE], environ[ARGUMENTS] = route, found.groupdict()
                return route
        environ[ROUTE], environ[ARGUMENTS] = self._otherwise, {}
        return self._otherwise


def _group(blank: re.Match[str]) -> str:
    return f"(?P<{blank[1]}>{_PATTERNS.get(blank[1], ids.PATTERN)})"


def _last_word(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]
