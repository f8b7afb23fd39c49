"""The ASGI application of one server process: what it starts, and how it stops."""

import asyncio
import gc
import resource
import signal
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from django.conf import settings

from api.server import sockets
from api.server.front import Front
from api.server.hub import Hub
from api.server.open_stream import Message, Receive, Send
from api.server.stream_caps import Streams
from config import logs
from config.services import Services
from events.engine import commit, hints
from events.metrics import pool
from events.players import tokens


class Application:
    """It starts inside `starting`, which deals with a failure."""

    _front: Front
    _access_log = logs.AccessLog()

    def __init__(
        self, starting: Callable[[], AbstractContextManager[None]], most_connections: int
    ) -> None:
        self._most_connections = most_connections
        self._starting = starting

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._front(scope, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
            with self._starting():
                services = await self._start()
            await send({"type": "lifespan.startup.complete"})
            await receive()
            services.stop.set()
            services.sign_off()
            self._access_log.flush()
            await send({"type": "lifespan.shutdown.complete"})

    async def _start(self) -> Services:
        services = Services()
        hub = Hub(services.hinted)
        streams = Streams(_most_streams(self._most_connections))
        pool.gauges["streams",] = lambda: streams.open
        self._front = Front(hub, streams)
        self._access_log.start()
        commit.listeners.append(hub.tell)
        hints.listeners.append(hub.hint)
        tokens.revocation_listeners.append(hub.signed_out)
        if settings.REDIS_URL:
            services.relay.start_hearing(hub.heard, services.stop)
        await asyncio.to_thread(services.start_for_server)
        _close_on_signal(hub)
        self._minding = asyncio.create_task(
            sockets.drop_stalled_readers(settings.SLOW_CLIENT_SECONDS)
        )
        gc.freeze()
        gc.set_threshold(20_000)
        return services


def _most_streams(most_connections: int) -> int:
    """A quarter of the connections that the process can hold is kept for requests."""
    most_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return int(min(settings.MAX_STREAMS, min(most_connections, most_files) * 3 // 4))


def _close_on_signal(hub: Hub) -> None:
    """Granian waits for every response to end, and a stream never would."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        previous = signal.getsignal(number)

        def handle(signum: int, frame: Any, previous: Any = previous) -> None:
            loop.call_soon_threadsafe(hub.close)
            if callable(previous):
                previous(signum, frame)

        signal.signal(number, handle)
