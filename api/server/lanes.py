"""Small pools of threads, so that slow kinds of request can't hold up an action."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from api.server.fair_queue import Client, FairQueue
from events.runtime.thread_switching import giving_way

T = TypeVar("T")

_Job = tuple["asyncio.Future[Any]", Callable[..., Any], tuple[Any, ...]]


class Lane:
    """Threads that run calls from the event loop. Each keeps its database connection."""

    def __init__(
        self, name: str, threads: int, *, long: bool = False, one_for_each: bool = False
    ) -> None:
        """`long` calls hand the interpreter over often, so that actions get it.

        With `one_for_each`, a client has one thread at most, and the others stay free.
        """
        self._switching: Callable[[], AbstractContextManager[None]] = (
            giving_way if long else nullcontext
        )
        self._one_for_each = one_for_each
        self._turns: WeakValueDictionary[Client, asyncio.Lock] = WeakValueDictionary()
        self._jobs: FairQueue[_Job] = FairQueue()
        self._loop = asyncio.get_running_loop()
        for number in range(threads):
            threading.Thread(target=self._work, name=f"{name}-{number}", daemon=True).start()

    def run(self, call: Callable[..., T], *args: Any, client: Client = ("", "")) -> Awaitable[T]:
        """Call a function on one of the threads, when it is this client's turn."""
        return (self._queue_alone if self._one_for_each else self._queue)(call, args, client)

    async def _queue_alone(
        self, call: Callable[..., T], args: tuple[Any, ...], client: Client
    ) -> T:
        async with self._turns.setdefault(client, asyncio.Lock()):
            return await self._queue(call, args, client)

    def _queue(self, call: Callable[..., T], args: tuple[Any, ...], client: Client) -> Awaitable[T]:
        future = self._loop.create_future()
        self._jobs.put((future, call, args), client)
        return future

    def _work(self) -> None:
        while True:
            future, call, args = self._jobs.get()
            if future.done():
                continue
            try:
                with self._switching():
                    outcome = (future.set_result, call(*args))
            except Exception as error:
                outcome = (future.set_exception, error)
            self._loop.call_soon_threadsafe(_settle, future, *outcome)


def _settle(future: "asyncio.Future[Any]", setter: Callable[[Any], None], value: Any) -> None:
    if not future.done():
        setter(value)
