"""Turns for the routes that take large bodies, so that few of those are in memory at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from api.http.codec import MAX_BODY
from api.http.route import Route
from api.server.answering import Environ

MOST_FOR_A_ROUTE, MOST_FOR_AN_ADDRESS = 32, 4


def may_be_large(environ: Environ, limit: int) -> bool:
    """Whether more than an ordinary body may be read. One declared past the limit is not read."""
    declared = environ.get("CONTENT_LENGTH", "")
    return environ["REQUEST_METHOD"] not in ("GET", "HEAD") and (
        not declared.isdigit() or MAX_BODY < int(declared) <= limit
    )


class Uploads:
    """A request that waits for its turn is not read, so its body stays with its sender."""

    def __init__(self) -> None:
        self._places: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, route: Route, origin: str) -> AsyncIterator[None]:
        async with (
            self._places.setdefault((route, origin), asyncio.Semaphore(MOST_FOR_AN_ADDRESS)),
            self._places.setdefault(route, asyncio.Semaphore(MOST_FOR_A_ROUTE)),
        ):
            yield
