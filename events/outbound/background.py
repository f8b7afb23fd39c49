"""The threads where posts wait for their answers, so that the task that began them need not."""

import asyncio
import atexit
import logging
import queue
import threading
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeVar

from django.db import Error as DatabaseError
from django.db import close_old_connections

from events.outbound.outcome import Outcome

if TYPE_CHECKING:
    from events.outbound.client import Client

T = TypeVar("T")

logger = logging.getLogger(__name__)

_LOOK_UPS_AT_ONCE = 256
"""A name that is slow to look up holds one thread, however many posts wait for it."""
_GATHER_SECONDS = 0.05

_starting = threading.Lock()


def start(work: Awaitable[object]) -> Future[None]:
    """Run a coroutine on the senders' event loop, from any thread. It must run no query."""

    async def logged() -> None:
        try:
            await work
        except Exception:
            logger.exception("an outbound post failed")

    with _starting:
        return asyncio.run_coroutine_threadsafe(logged(), _loop())


async def post(url: str, headers: Mapping[str, str], body: bytes) -> Outcome:
    """A guarded POST, for a coroutine that `start` runs."""
    return await _client().post(url, headers, body)


class Recorder(Generic[T]):
    """Hands results to `write`, several at a time, in a thread that may use the database.

    Those of a write that fails are dropped, as they would be by a crash.
    """

    def __init__(self, write: Callable[[list[T]], None]) -> None:
        self._write = write
        self._results: queue.SimpleQueue[T] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="recorder", daemon=True)

    def add(self, result: T) -> None:
        """Queue a result for `write`. Call it on the senders' loop."""
        self._results.put(result)
        if not self._thread.is_alive():
            self._thread.start()

    def _run(self) -> None:
        while True:
            results = [self._results.get()]
            time.sleep(_GATHER_SECONDS)
            results += [self._results.get() for _ in range(self._results.qsize())]
            try:
                close_old_connections()
                self._write(results)
            except DatabaseError as error:
                logger.warning("the database is away (%s)", type(error).__name__)
            except Exception:
                logger.exception("the results of outbound posts were not recorded")


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(_LOOK_UPS_AT_ONCE, "look-up"))
    threading.Thread(target=loop.run_forever, name="outbound", daemon=True).start()
    return loop


@cache
def _client() -> "Client":
    from events.outbound.client import Client

    client = Client()
    atexit.register(_stop, client)
    return client


def _stop(client: "Client") -> None:
    """Drop the posts in flight, as a crash would. aiohttp complains of a session left open."""

    async def close() -> None:
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await client.close()

    asyncio.run_coroutine_threadsafe(close(), _loop()).result()
    _loop().call_soon_threadsafe(_loop().stop)
