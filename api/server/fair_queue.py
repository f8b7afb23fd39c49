"""A queue in which clients take turns, so that a flood waits behind itself and nobody else does."""

import queue
import threading
from collections import deque
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")

Client = tuple[str, str]
"""An origin, and the credentials sent from it. Made-up ones only split their origin's share."""


class FairQueue(Generic[T]):
    """Origins take turns, and so do the clients of one origin. Each client's order is kept."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._ready: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._origins: dict[str, dict[str, deque[T]]] = {}

    def put(self, item: T, client: Client) -> None:
        origin, credentials = client
        with self._lock:
            self._origins.setdefault(origin, {}).setdefault(credentials, deque()).append(item)
        self._ready.put(None)

    def get(self) -> T:
        """Waits for an item."""
        self._ready.get()
        with self._lock:
            origin = next(iter(self._origins))
            clients = self._origins.pop(origin)
            credentials = next(iter(clients))
            items = clients.pop(credentials)
            item = items.popleft()
            if items:
                clients[credentials] = items
            if clients:
                self._origins[origin] = clients
        return item

    def get_more(self, most: int) -> list[T]:
        """As many items as there are clients waiting, with no wait. For one consumer at a time.

        Others wait while these are dealt with, so one client's flood must not lengthen the list.
        """
        with self._lock:
            clients = sum(map(len, islice(self._origins.values(), most)))
        return [self.get() for _ in range(min(clients, most))]
