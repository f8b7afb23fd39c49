"""One open event stream, as its request's task serves it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class OpenStream:
    """Make it in the request's task, which is cancelled when the client leaves or `end` is called.

    It starts no task of its own: a server holds thousands of these.
    """

    __slots__ = ("_listening", "_receive", "_send", "_task", "stalled_rounds")

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self._task = asyncio.current_task()
        self.stalled_rounds: int | None = None
        """While a write is under way, how many of the hub's rounds it has sat through."""
        self._listen()

    async def write(self, chunk: bytes) -> None:
        self.stalled_rounds = 0
        await self._send({"type": "http.response.body", "body": chunk, "more_body": True})
        self.stalled_rounds = None

    def end(self) -> None:
        if self._task:
            self._task.cancel()

    async def close(self) -> None:
        """Finish the response, unless its client has stopped reading."""
        self._task = None
        self._listening.cancel()
        if self.stalled_rounds is None:
            await self._send({"type": "http.response.body", "body": b""})

    def _listen(self) -> None:
        self._listening = asyncio.ensure_future(self._receive())
        self._listening.add_done_callback(self._heard)

    def _heard(self, listening: "asyncio.Future[Message]") -> None:
        if self._task is None:
            return
        if listening.result()["type"] == "http.disconnect":
            self.end()
        else:
            self._listen()
