"""What one open stream sends: a match's events, or a player's turns."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any

from api.http.codec import encode
from api.lobby.summaries import summaries
from api.matches.audience import Audience
from events.engine.results import Committed
from events.limits import rates
from events.lobby import search
from events.match.access import Caller
from events.match.sight import SeenEvent
from events.players import names
from events.storage import history
from games.kit import Viewer

Read = Callable[..., Awaitable[Any]]
Write = Callable[[bytes], Awaitable[None]]

CATCH_UP_PAGE = 200
"""Catching up counts as replay. A stream that lacks no more events than this is never refused."""
_MOST_TURNS = 200
_KEEP_ALIVE = b": keep-alive\n\n"


class Update:
    """A match and its latest events, ready to be shown on the loop. Make it on a thread."""

    __slots__ = ("committed", "names", "rendered", "seq")

    def __init__(self, committed: Committed) -> None:
        self.committed = committed
        self.seq = committed.match.seq
        self.names = names.by_seat(committed.match)
        self.rendered: dict[object, bytes] = {}
        """Spectators are all sent the same bytes."""


class Follower(ABC):
    """It is woken, and pulls what it lacks: nothing queues up behind a slow reader."""

    def __init__(self, caller: Caller, token: str | None, lang: str) -> None:
        self.caller = caller
        self.token = token
        self.lang = lang
        self.owes_keep_alive = False
        self.stalled_rounds: int | None = None
        """While a write is under way, how many of the hub's rounds it has sat through."""
        self.woken = asyncio.Event()

    @abstractmethod
    async def run(self, read: Read, write: Write) -> None:
        """Until the stream is over. `read` runs a function on a thread with the database."""

    async def rest(self, write: Write) -> None:
        await self.woken.wait()
        self.woken.clear()
        if self.owes_keep_alive:
            self.owes_keep_alive = False
            await write(_KEEP_ALIVE)


class MatchFollower(Follower):
    def __init__(
        self,
        caller: Caller,
        token: str | None,
        lang: str,
        update: Update,
        wanted: Viewer | None,
        after: int,
        reader: str,
    ) -> None:
        """`reader` is whom its catching up counts against."""
        super().__init__(caller, token, lang)
        self.match_id = update.committed.match.id
        self.latest = update
        self._wanted = wanted
        self._sent = after
        self._reader = reader

    async def run(self, read: Read, write: Write) -> None:
        shown = 0
        while True:
            update = self.latest
            if update.seq > shown:
                await self._send(update, read, write)
                shown = update.seq
                if update.committed.match.over:
                    return
            else:
                await self.rest(write)

    async def _send(self, update: Update, read: Read, write: Write) -> None:
        """The events that this stream lacks, then the Match."""
        audience = Audience(update.committed, self.caller, self.lang, self._wanted, update.names)
        first_at_hand = update.seq - len(update.committed.entries) + 1
        while self._sent + 1 < first_at_hand:
            until = min(self._sent + CATCH_UP_PAGE, first_at_hand - 1)
            await write(await read(_stored_messages, audience, self._sent, until, self._reader))
            self._sent = until
        key = audience.viewer, self.lang, audience.invite, self._sent
        if key not in update.rendered:
            lacking = audience.latest_events()[self._sent + 1 - first_at_hand :]
            update.rendered[key] = _event_messages(lacking) + _match_message(audience)
        self._sent = update.seq
        await write(update.rendered[key])


class InboxFollower(Follower):
    """Sends each match that waits for the player, once for each prompt."""

    stale = False
    """The player's turns may have changed since they were read."""

    async def run(self, read: Read, write: Write) -> None:
        told: set[tuple[str, int]] = set()
        await write(_KEEP_ALIVE)
        while True:
            self.stale = False
            turns = await read(self._turns)
            if fresh := [message for turn, message in turns.items() if turn not in told]:
                await write(b"".join(fresh))
            told = set(turns)
            while not self.stale:
                await self.rest(write)

    def _turns(self) -> dict[tuple[str, int], bytes]:
        found = search.find(
            search.Search(player=self.caller.player, my_turn=True), None, _MOST_TURNS
        )
        return {
            (audience.current.id, waiting.id): b"event: turn\ndata: %s\n\n"
            % encode(audience.summary())
            for audience in summaries(found, self.caller, self.lang)
            if (waiting := audience.current.waiting.get(audience.viewer))
        }


def _stored_messages(audience: Audience, after: int, until: int, reader: str) -> bytes:
    """A refusal ends the stream. Its client is told why when it reconnects, and misses nothing."""
    far_behind = audience.current.seq - after > CATCH_UP_PAGE
    with (rates.replaying if far_behind else rates.counted_as_replay)(reader):
        return _event_messages(audience.events(history.entries(audience.current, after, until)))


def _event_messages(events: list[SeenEvent]) -> bytes:
    return b"".join([b"id: %d\nevent: event\ndata: %s\n\n" % (e.seq, encode(e)) for e in events])


def _match_message(audience: Audience) -> bytes:
    end = b".end" if audience.current.over else b""
    return b"id: %d%s\nevent: match\ndata: %s\n\n" % (
        audience.current.seq,
        end,
        encode(audience.match()),
    )
