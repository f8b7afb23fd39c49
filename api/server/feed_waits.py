"""Reads of the feed that wait for a notice: on the event loop, with no thread or connection."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from api.feed.views import Wait
from api.server.lanes import Lane
from api.server.open_stream import Receive
from events.feed import reading
from events.match.refusal import Refusal
from games.kit import Catalog

_ = Catalog(__file__)

_LOOK_SECONDS = 0.1


class FeedWaits:
    """While any read waits, one query looks for them all. So it sees every server's commits."""

    def __init__(self, lane: Lane, stopping: Callable[[], bool]) -> None:
        self._lane = lane
        self._stopping = stopping
        self._waits: dict[asyncio.Future[None], Wait] = {}
        self._looking: asyncio.Task[None] | None = None

    def refusal(self, app: str) -> Refusal | None:
        """Why this app may have no more waiting, if it may not."""
        most = settings.MAX_FEED_WAITS_PER_APP
        if settings.RATE_LIMITS and sum(each.app == app for each in self._waits.values()) >= most:
            text = _("Your app has {most} reads of its feed waiting. One is enough.", most=most)
            return Refusal("rate_limited", text, retry_after=5)
        return None

    async def hold(self, wait: Wait, receive: Receive) -> bool:
        """Until there is news, the time is up or the server stops. False if the client left."""
        woken = asyncio.get_running_loop().create_future()
        left = asyncio.create_task(_leaving(receive))
        self._waits[woken] = wait
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            await asyncio.wait(
                [woken, left], timeout=wait.seconds, return_when=asyncio.FIRST_COMPLETED
            )
            return not left.done()
        finally:
            del self._waits[woken]
            left.cancel()

    async def _look(self) -> None:
        while self._waits:
            await asyncio.sleep(_LOOK_SECONDS)
            latest: dict[str, int] = {}
            with suppress(DatabaseError):
                apps = {wait.app for wait in self._waits.values()}
                latest = await self._lane.run(_latest, apps, client=("feed", ""))
            for woken, wait in self._waits.items():
                if not woken.done() and (
                    self._stopping() or latest.get(wait.app, 0) > wait.position
                ):
                    woken.set_result(None)


def _latest(apps: set[str]) -> dict[str, int]:
    close_old_connections()
    return reading.latest(apps)


async def _leaving(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
