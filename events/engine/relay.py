"""Telling other processes what is new. It is only a hint: the database has the facts."""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from events.engine import commit, hints
from events.engine.hints import Hint
from events.engine.results import Committed
from events.runtime import broker

if TYPE_CHECKING:
    from redis.client import PubSub

_GATHER_SECONDS = 0.01
"""After a message, so that a busy process sends a few long ones and not one for each commit."""
_ALONE_SECONDS = 0.25
"""Instead, after a message that no other process was listening for."""


class Moved(msgspec.Struct, array_like=True, frozen=True):
    """What other processes are told."""

    match: str
    seq: int
    prompted: list[str]
    """The players who owe a decision, or who are invited to the table while it is open."""

    @classmethod
    def of(cls, committed: Committed) -> "Moved":
        match = committed.match
        players = [match.seats[seat].player for seat in match.waiting]
        if match.status == "open":
            players += committed.listing.admissions
        return cls(match.id, match.seq, [player for player in players if player])


Hearer = Callable[[list[Moved], list[Hint]], None]


class Relay:
    """Carries `Moved` and `Hint` between processes, through Redis, in threads of its own."""

    def __init__(self) -> None:
        self.hearing = False
        """Whether other processes' news is arriving."""
        self._origin = secrets.token_hex(8)
        self._untold: list[Moved] = []
        self._untold_hints: list[Hint] = []
        self._filled = threading.Event()

    def start_telling(self) -> None:
        commit.listeners.append(self._post)
        hints.listeners.append(self._post_hints)
        threading.Thread(target=self._tell, name="relay-out", daemon=True).start()

    def start_hearing(self, hear: Hearer, stop: threading.Event) -> None:
        threading.Thread(target=self._hear, args=(hear, stop), name="relay-in", daemon=True).start()

    def _post(self, news: Sequence[Committed]) -> None:
        self._untold.extend([Moved.of(each) for each in news])
        self._filled.set()

    def _post_hints(self, news: list[Hint]) -> None:
        self._untold_hints.extend(news)
        self._filled.set()

    def _tell(self) -> None:
        while self._filled.wait():
            self._filled.clear()
            self._publish(self._untold_hints, _hints_channel())
            hearers = self._publish(self._untold, broker.channel())
            time.sleep(_ALONE_SECONDS if hearers == int(self.hearing) else _GATHER_SECONDS)

    def _publish(self, untold: list[Any], channel: str) -> Any:
        """Empty the list into one message. Gives how many processes heard it, if that is known."""
        if not (told := untold[:]):
            return None
        del untold[: len(told)]
        message = msgspec.msgpack.encode((self._origin, told))
        return broker.attempt(broker.client().publish, channel, message)

    def _hear(self, hear: Hearer, stop: threading.Event) -> None:
        from redis import RedisError  # The embedded stack never imports it.

        while not stop.is_set():
            try:
                with broker.client().pubsub(ignore_subscribe_messages=False) as subscription:
                    subscription.subscribe(broker.channel(), _hints_channel())
                    self._listen(subscription, hear, stop)
            except (RedisError, OSError, msgspec.DecodeError):
                pass
            self.hearing = False
            stop.wait(0.5)

    def _listen(
        self,
        subscription: "PubSub",
        hear: Hearer,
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
                self._pass_on(message["channel"].decode(), message["data"], hear)

    def _pass_on(self, channel: str, data: bytes, hear: Hearer) -> None:
        origin, news = msgspec.msgpack.decode(data, type=tuple[str, msgspec.Raw])
        if origin == self._origin:
            return
        if channel == _hints_channel():
            hear([], msgspec.msgpack.decode(news, type=list[Hint]))
            return
        moves = msgspec.msgpack.decode(news, type=list[Moved])
        for moved in moves:
            commit.forget(moved.match, before=moved.seq)
        hear(moves, [])


def _hints_channel() -> str:
    """Apart from the moves', which a server of an earlier release reads during an upgrade."""
    return f"{broker.channel()}:hints"
