"""Telling others that a match has moved. It is only a hint: the database has the facts."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
import redis
from django.db import Error as DatabaseError

from events.runtime import broker

if TYPE_CHECKING:
    from events.engine.pipeline import Outcome

logger = logging.getLogger(__name__)

_GATHER_SECONDS = 0.01
"""After a message, so that a busy process sends a few long ones and not one for each commit."""
_ALONE_SECONDS = 0.25
"""Instead, after a message that no other process was listening for."""


class Committed:
    """Listeners in this process, called in the thread that committed."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[Outcome], None]] = []

    def send(self, outcome: "Outcome") -> None:
        for listener in self.listeners:
            try:
                listener(outcome)
            except DatabaseError:
                pass  # It went away just now. Streams catch up by themselves once it is back.
            except Exception:
                logger.exception("a listener failed after match %s committed", outcome.match.id)


committed = Committed()


class Moved(msgspec.Struct, array_like=True, frozen=True):
    """What other processes are told."""

    match: str
    seq: int
    prompted: list[str]
    """The players who owe a decision."""

    @classmethod
    def of(cls, outcome: "Outcome") -> "Moved":
        match = outcome.match
        players = [match.seats[seat].player for seat in match.waiting]
        return cls(match.id, match.seq, [player for player in players if player])


class Relay:
    """Carries `Moved` between processes, through Redis, in threads that no request waits for."""

    def __init__(self) -> None:
        self.hearing = False
        """Whether other processes' news is arriving."""
        self._origin = secrets.token_hex(8)
        self._outbox: list[Moved] = []
        self._filled = threading.Event()

    def start_telling(self) -> None:
        committed.listeners.append(self._post)
        threading.Thread(target=self._tell, name="relay-out", daemon=True).start()

    def start_hearing(self, hear: Callable[[list[Moved]], None], stop: threading.Event) -> None:
        threading.Thread(target=self._hear, args=(hear, stop), name="relay-in", daemon=True).start()

    def _post(self, outcome: "Outcome") -> None:
        self._outbox.append(Moved.of(outcome))
        self._filled.set()

    def _tell(self) -> None:
        while self._filled.wait():
            self._filled.clear()
            moves = self._outbox[:]
            del self._outbox[: len(moves)]
            message = msgspec.msgpack.encode((self._origin, moves))
            hearers = broker.attempt(broker.client().publish, broker.channel(), message)
            time.sleep(_ALONE_SECONDS if hearers == int(self.hearing) else _GATHER_SECONDS)

    def _hear(self, hear: Callable[[list[Moved]], None], stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with broker.client().pubsub(ignore_subscribe_messages=False) as subscription:
                    subscription.subscribe(broker.channel())
                    self._listen(subscription, hear, stop)
            except (redis.RedisError, OSError, msgspec.DecodeError):
                pass
            self.hearing = False
            stop.wait(0.5)

    def _listen(
        self,
        subscription: redis.client.PubSub,
        hear: Callable[[list[Moved]], None],
        stop: threading.Event,
    ) -> None:
        """Until Redis fails to answer a ping: a frozen one closes no connection."""
        pinged = False
        while not stop.is_set():
            message = subscription.get_message(timeout=1)
            if message is None and pinged:
                return
            pinged = message is None
            if message is None:
                subscription.ping()
                continue
            self.hearing = True
            if message["type"] == "message":
                origin, moves = msgspec.msgpack.decode(
                    message["data"], type=tuple[str, list[Moved]]
                )
                if origin != self._origin:
                    hear(moves)
