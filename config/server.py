"""The HTTP server: Granian, and the life of each of its worker processes."""

import asyncio
import copy
import gc
import multiprocessing
import os
import resource
import signal
import socket
import threading
from typing import Any

import django
from django.conf import settings
from granian import Granian
from granian.constants import Interfaces, RuntimeModes
from granian.log import LogLevels

from api.server import sockets
from api.server.front import Front
from api.server.hub import Hub, Message, Receive, Send
from api.server.stream_caps import Streams
from config import logs
from config.services import Services
from events.engine import news
from events.metrics import pool
from events.players import tokens

MOST_CONNECTIONS = 20_000
"""For each process, idle ones included."""


class Application:
    """The ASGI application."""

    _front: Front
    _access_log = logs.AccessLog()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._front(scope, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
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
        streams = Streams(_most_streams())
        pool.gauges["streams",] = lambda: streams.open
        self._front = Front(hub, streams)
        self._access_log.start()
        news.committed.listeners.append(hub.committed)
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


def serve(host: str, port: int, workers: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_CONNECTIONS
    if most_files != resource.RLIM_INFINITY:
        wanted = min(wanted, most_files)
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most_files))
    Granian(
        "turnlog",
        address=host,
        port=port,
        interface=Interfaces.ASGI,
        workers=workers,
        websockets=False,
        runtime_mode=RuntimeModes.st,
        backlog=4096,
        backpressure=MOST_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=10,
        log_level=LogLevels.warning,
        log_dictconfig=copy.deepcopy(settings.LOGGING),
    ).serve(target_loader=_load, wrap_loader=False)


def claim(host: str, port: int) -> tuple[str, int]:
    """The address to serve on. Granian would silently share a port that another server holds."""
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    with socket.socket(family) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind(address)
        return probe.getsockname()[:2]  # type: ignore[no-any-return]


def _most_streams() -> int:
    """A quarter of the connections that the process can hold is kept for requests."""
    most_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return int(min(settings.MAX_STREAMS, min(MOST_CONNECTIONS, most_files) * 3 // 4))


def _load() -> Application:
    """In each worker process."""
    django.setup(set_prefix=False)
    threading.Thread(target=_die_with_parent, name="orphan", daemon=True).start()
    return Application()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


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
