"""Sending a download from the event loop. While its client reads, it holds no thread."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from api.http.download import Download
from api.server.fair_queue import Client
from api.server.lanes import Lane
from api.server.open_stream import Message
from events.match.refusal import Refusal
from games.kit import Catalog

_ = Catalog(__file__)
logger = logging.getLogger(__name__)


MOST_FOR_A_READER = 100
MOST_IN_A_PROCESS = 500


class Downloads:
    """Those that are under way in this process. Their pieces are made in `lane`."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._by_reader: Counter[str] = Counter()

    def refusal(self, download: Download) -> Refusal | None:
        """Why there is no room for it, if there is none."""
        if settings.RATE_LIMITS and self._by_reader[download.reader] >= MOST_FOR_A_READER:
            text = _(
                "You have {most} downloads under way. Let one finish first.", most=MOST_FOR_A_READER
            )
            return Refusal("rate_limited", text, retry_after=5)
        if self._by_reader.total() >= MOST_IN_A_PROCESS:
            text = _("This server has all the downloads that it can hold. Try again.")
            return Refusal("unavailable", text, retry_after=5)
        return None

    async def serve(
        self,
        download: Download,
        client: Client,
        start: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        """Send `start`, then each piece once the last has gone out.

        After a failure the body's end is never sent, so the server cuts the connection and the
        client can tell that it lacks something.
        """

        async def until_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        pieces, gone = iter(download), asyncio.create_task(until_gone())
        self._by_reader[download.reader] += 1
        try:
            await send(start)
            while (piece := await self._lane.run(_next, pieces, client=client)) is not None:
                if gone.done():
                    return
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
        except DatabaseError as error:
            logger.warning("a download was cut: the database is away (%s)", type(error).__name__)
        except Refusal as refusal:
            logger.info("a download was cut: %s", refusal.code)
        finally:
            gone.cancel()
            self._by_reader -= Counter([download.reader])


def _next(pieces: Iterator[bytes]) -> bytes | None:
    close_old_connections()
    return next(pieces, None)
