"""What one open stream sends: a match's events, or a player's turns."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from typing import Any

from api.http.after_commit import Names
from api.http.codec import encode
from api.lobby.summaries import summaries
from api.matches.audience import Audience
from api.streams.invitations import invitation_messages
from api.streams.messages import message
from api.streams.rulings import ruling_messages
from events.engine.results import Committed
from events.limits import rates
from events.lobby import search
from events.match.access import Caller
from events.match.sight import SeenEvent
from events.players import names
from events.push import noting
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

    __slots__ = ("committed", "messages", "names", "seq")

    def __init__(self, committed: Committed, known: Names | None = None) -> None:
        self.committed = committed
        self.seq = committed.match.seq
        self.names = names.by_seat(committed.match, known)
        self.messages: dict[object, bytes] = {}
        """The events as they are sent, for all the streams that see them alike."""


class Follower(ABC):
    """It is woken, and pulls what it lacks: nothing queues up behind a slow reader."""

    __slots__ = ("_woken", "caller", "lang", "owes_keep_alive", "token")

    def __init__(self, caller: Caller, token: str | None, lang: str) -> None:
        self.caller = caller
        self.token = token
        self.lang = lang
        self.owes_keep_alive = False
        self._woken: asyncio.Future[None] | None = None

    @abstractmethod
    async def run(self, read: Read, write: Write) -> None:
        """Until the stream is over. `read` runs a function on a thread with the database."""

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def rest(self, write: Write) -> Awaitable[None]:
        """Send the keep-alive that is owed, or else wait to be woken."""
        if self.owes_keep_alive:
            self.owes_keep_alive = False
            return write(_KEEP_ALIVE)
        self._woken = asyncio.get_running_loop().create_future()
        return self._woken


class MatchFollower(Follower):
    """Sends a match's events and then the Match, each time that it moves."""

    __slots__ = ("_reader", "_sent", "_unsent", "_wanted", "match_id", "seq")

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
        self.seq = update.seq
        """Of the latest update that it was given."""
        self._unsent: Update | None = update
        self._wanted = wanted
        self._sent = after
        self._reader = reader

    def offer(self, update: Update) -> None:
        if update.seq > self.seq:
            self.seq, self._unsent = update.seq, update
            self.wake()

    async def run(self, read: Read, write: Write) -> None:
        """While it rests it holds no match, which is most of what a stream would weigh."""
        while True:
            if self._unsent is None:
                await self.rest(write)
            elif await self._send(self._unsent, read, write):
                return

    async def _send(self, update: Update, read: Read, write: Write) -> bool:
        """The events that this stream lacks, then the Match. Says whether the match is over."""
        self._unsent = None
        committed = update.committed
        audience = Audience(committed, self.caller, self.lang, self._wanted, update.names)
        first_at_hand = update.seq - len(committed.entries) + 1
        while self._sent + 1 < first_at_hand:
            until = min(self._sent + CATCH_UP_PAGE, first_at_hand - 1)
            await write(await read(_stored_messages, audience, self._sent, until, self._reader))
            self._sent = until
        seen = audience.latest_events()
        key = id(seen), self._sent
        if key not in update.messages:
            update.messages[key] = _event_messages(seen[self._sent + 1 - first_at_hand :])
        self._sent = update.seq
        noting.saw(self.caller.player, self.match_id, update.seq)
        over = committed.match.over
        parts = update.messages[key], update.seq, b".end" if over else b"", audience.encoded()
        await write(b"%sid: %d%s\nevent: match\ndata: %s\n\n" % parts)
        return over


class InboxFollower(Follower):
    """Sends each match that waits for the player, once for each prompt.

    If asked, it also sends each invitation to an open table, each decline of the player's own,
    and each ruling on their disputes.
    """

    stale = False
    """The player's turns may have changed since they were read."""

    def __init__(
        self, caller: Caller, token: str | None, lang: str, invitations: bool, rulings: bool
    ) -> None:
        super().__init__(caller, token, lang)
        self.invitations = invitations
        self.rulings = rulings

    async def run(self, read: Read, write: Write) -> None:
        told: set[Hashable] = set()
        await write(_KEEP_ALIVE)
        while True:
            self.stale = False
            turns = await read(self._messages)
            if fresh := [text for turn, text in turns.items() if turn not in told]:
                await write(b"".join(fresh))
            told = set(turns)
            while not self.stale:
                await self.rest(write)

    def _messages(self) -> dict[Hashable, bytes]:
        """All that there is to tell, each under a key that says whether it has been told."""
        messages = self._turns()
        if self.invitations:
            messages |= invitation_messages(self.caller, self.lang, _MOST_TURNS)
        if self.rulings:
            messages |= ruling_messages(self.caller.player or "", _MOST_TURNS)
        return messages

    def _turns(self) -> dict[Any, bytes]:
        found = search.find(
            search.Search(player=self.caller.player, my_turn=True), None, _MOST_TURNS
        )
        turns = {
            (audience.current.id, waiting.id): message(b"turn", audience.summary())
            for audience in summaries(found, self.caller, self.lang)
            if (waiting := audience.current.waiting.get(audience.viewer))
        }
        for match_id, prompt in turns:
            noting.saw(self.caller.player, match_id, prompt)
        return turns


def _stored_messages(audience: Audience, after: int, until: int, reader: str) -> bytes:
    """A refusal ends the stream. Its client is told why when it reconnects, and misses nothing."""
    far_behind = audience.current.seq - after > CATCH_UP_PAGE
    with (rates.replaying if far_behind else rates.counted_as_replay)(reader):
        return _event_messages(audience.events(history.entries(audience.current, after, until)))


def _event_messages(events: list[SeenEvent]) -> bytes:
    return b"".join([b"id: %d\nevent: event\ndata: %s\n\n" % (e.seq, encode(e)) for e in events])
