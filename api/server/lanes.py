"""Small pools of threads, so that slow kinds of request can't hold up an action."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from api.server.fair_queue import Client, FairQueue
from events.runtime.thread_switching import giving_way

T = TypeVar("T")

_Job = tuple["asyncio.Future[Any]", Callable[..., Any], tuple[Any, ...]]


class Lane:
    """Each thread keeps its database connection. A call costs one hop there and one back."""

    def __init__(self, name: str, threads: int, *, long: bool = False) -> None:
        self._manners: Callable[[], AbstractContextManager[None]] = (
            giving_way if long else nullcontext
        )
        self._jobs: FairQueue[_Job] = FairQueue()
        self._loop = asyncio.get_running_loop()
        for number in range(threads):
            threading.Thread(target=self._work, name=f"{name}-{number}", daemon=True).start()

    def run(
        self, call: Callable[..., T], *args: Any, client: Client = ("", "")
    ) -> "asyncio.Future[T]":
        future = self._loop.create_future()
        self._jobs.put((future, call, args), client)
        return future

    def _work(self) -> None:
        while True:
            future, call, args = self._jobs.get()
            if future.done():
                continue
            try:
                with self._manners():
                    outcome = (future.set_result, call(*args))
            except Exception as error:
                outcome = (future.set_exception, error)
            self._loop.call_soon_threadsafe(_settle, future, *outcome)


def _settle(future: "asyncio.Future[Any]", setter: Callable[[Any], None], value: Any) -> None:
    if not future.done():
        setter(value)
