"""The HTTP server: Granian, and the life of each of its worker processes.

A process that is spawned imports this module before Django is set up, so it imports no model.
"""

import copy
import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection

import django
from django.conf import settings
from granian import Granian
from granian.constants import HTTPModes, Interfaces, RuntimeModes
from granian.log import LogLevels

from config import file_limit

logger = logging.getLogger(__name__)

MOST_CONNECTIONS = 20_000
"""For each process, idle ones included."""


class StartFailed(Exception):
    """A server process raised as it started. The text is the cause."""


def serve(host: str, port: int, workers: int) -> None:
    """Until a signal stops it."""
    file_limit.raise_to(2 * MOST_CONNECTIONS)
    causes, failures = multiprocessing.Pipe(duplex=False)
    server = Granian(
        "turnlog",
        address=host,
        port=port,
        interface=Interfaces.ASGI,
        workers=workers,
        http=HTTPModes.auto if settings.HTTP2 else HTTPModes.http1,
        websockets=False,
        runtime_mode=RuntimeModes.st,
        backlog=4096,
        backpressure=MOST_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=10,
        log_level=LogLevels.warning,
        log_dictconfig=copy.deepcopy(settings.LOGGING),
    )
    try:
        server.serve(target_loader=partial(_load, failures), wrap_loader=False)
    finally:
        if causes.poll():
            raise StartFailed(causes.recv())


def claim(host: str, port: int) -> tuple[str, int]:
    """The address to serve on. Granian would silently share a port that another server holds."""
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    with socket.socket(family) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind(address)
        return probe.getsockname()[:2]  # type: ignore[no-any-return]


def _load(failures: Connection) -> Callable[..., object]:
    """The application, in each worker process."""
    starting = partial(_stopping_on_failure, failures)
    with starting():
        django.setup(set_prefix=False)
        from config.application import Application

        threading.Thread(target=_die_with_parent, name="orphan", daemon=True).start()
        return Application(starting, MOST_CONNECTIONS)


@contextmanager
def _stopping_on_failure(failures: Connection) -> Iterator[None]:
    """Ends the whole server. Granian would serve on half started, or start the process again."""
    try:
        yield
    except Exception as error:
        try:
            logger.exception("the server could not start")
            failures.send(f"{type(error).__name__}: {error}"[:1000])
            if parent := multiprocessing.parent_process():
                os.kill(parent.pid, signal.SIGTERM)  # type: ignore[arg-type]
        finally:
            os._exit(1)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
