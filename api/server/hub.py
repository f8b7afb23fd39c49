"""The open streams of one server process, and waking them when their match moves.

A commit in this process is handed over as it is. Of any other, Redis brings a hint, and the events
are read from the database, once for all who follow that match. The hub also looks for itself now
and then, so that a lost hint only delays.
"""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from api.server.lanes import Lane
from api.streams.followers import Follower, InboxFollower, MatchFollower, Update
from events.engine import loading
from events.engine.relay import Moved
from events.engine.results import Committed
from events.lobby import search
from events.match.refusal import Refusal
from events.players.models import Token
from events.storage import history
from events.storage.models import MatchRow

T = TypeVar("T")
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

logger = logging.getLogger(__name__)

ROUND_SECONDS = 0.5
_LOOK_EVERY = 4
"""Rounds between looks at the database while hints arrive; with none it is every round."""
_KEEP_ALIVE_EVERY = 30
_LONGEST_UPDATE = 500
_IDS_IN_A_QUERY = 500


class Hub:
    """Make it on the running loop. `hinted` says whether other processes' news is arriving."""

    def __init__(self, hinted: Callable[[], bool]) -> None:
        self._hinted = hinted
        self._loop = asyncio.get_running_loop()
        self._lane = Lane("stream", 1)
        self._tasks: dict[Follower, asyncio.Task[None]] = {}
        self._of_match: dict[str, set[MatchFollower]] = defaultdict(set)
        self._of_player: dict[str | None, set[InboxFollower]] = defaultdict(set)
        self._turns: set[search.Turn] = set()
        self._stale: set[str] = set()
        self._gone_stale = asyncio.Event()
        self._closed = False
        self._chores = [asyncio.create_task(chore()) for chore in (self._refresh, self._do_rounds)]

    async def serve(self, follower: Follower, receive: Receive, send: Send) -> None:
        async def write(chunk: bytes) -> None:
            follower.stalled_rounds = 0
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            follower.stalled_rounds = None

        async def run() -> None:
            # The client reconnects, and is told why if it can't go on.
            with contextlib.suppress(Refusal, DatabaseError):
                await follower.run(partial(self._read, reader=follower.token or ""), write)

        async def until_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            running.cancel()

        if not self._closed:
            running, watching = asyncio.create_task(run()), asyncio.create_task(until_gone())
            try:
                with self._enrolled(follower, running):
                    await asyncio.wait([running])
            finally:
                watching.cancel()
                running.cancel()
            if not running.cancelled() and (error := running.exception()):
                logger.error("a stream failed", exc_info=error)
        if follower.stalled_rounds is None:
            await send({"type": "http.response.body", "body": b""})

    def close(self) -> None:
        """End every stream, so that the server can stop. Clients reconnect to another."""
        self._closed = True
        for task in (*self._tasks.values(), *self._chores):
            task.cancel()

    # Called from other threads

    def tell(self, committed: Committed) -> None:
        if committed.match.id in self._of_match:
            self._loop.call_soon_threadsafe(self._deliver, Update(committed))
        if self._of_player:
            self._loop.call_soon_threadsafe(self._wake_inboxes, Moved.of(committed).prompted)

    def signed_out(self, token: str) -> None:
        self._loop.call_soon_threadsafe(self._end_streams_of, {token})

    def heard(self, moves: list[Moved]) -> None:
        self._loop.call_soon_threadsafe(self._take_hints, moves)

    # On the loop

    @contextlib.contextmanager
    def _enrolled(self, follower: Follower, task: asyncio.Task[None]) -> Iterator[None]:
        groups: dict[Any, Any] = self._of_player
        key = follower.caller.player
        if isinstance(follower, MatchFollower):
            groups, key = self._of_match, follower.match_id
            self._mark_stale(key)  # It may have moved since the view read it.
        self._tasks[follower] = task
        groups[key].add(follower)
        try:
            yield
        finally:
            del self._tasks[follower]
            groups[key].remove(follower)
            if not groups[key]:
                del groups[key]

    def _deliver(self, update: Update) -> None:
        for follower in self._of_match.get(update.committed.match.id, ()):
            if update.seq > follower.latest.seq:
                follower.latest = update
                follower.woken.set()

    def _wake_inboxes(self, players: Iterable[str | None]) -> None:
        for player in players:
            for follower in self._of_player.get(player, ()):
                follower.stale = True
                follower.woken.set()

    def _take_hints(self, moves: list[Moved]) -> None:
        for moved in moves:
            if moved.match in self._of_match and moved.seq > self._known_seq(moved.match):
                self._mark_stale(moved.match)
            self._wake_inboxes(moved.prompted)

    def _known_seq(self, match_id: str) -> int:
        return min(follower.latest.seq for follower in self._of_match[match_id])

    def _mark_stale(self, match_id: str) -> None:
        self._stale.add(match_id)
        self._gone_stale.set()

    def _read(self, call: Callable[..., T], *args: Any, reader: str | None = None) -> Awaitable[T]:
        """The hub's own reads serve everyone, so they never queue behind readers that catch up."""
        client = ("hub", "") if reader is None else ("readers", reader)
        return self._lane.run(_with_sound_connection, call, *args, client=client)

    async def _refresh(self) -> None:
        while await self._gone_stale.wait():
            self._gone_stale.clear()
            stale, self._stale = self._stale, set()
            known = {m: self._known_seq(m) for m in stale if m in self._of_match}
            with _surviving():
                for update in await self._read(_updates, known):
                    self._deliver(update)

    async def _do_rounds(self) -> None:
        rounds = 0
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            rounds += 1
            if rounds % _LOOK_EVERY == 0:
                self._drop_stalled_readers()
            if rounds % _KEEP_ALIVE_EVERY == 0:
                for follower in self._tasks:
                    follower.owes_keep_alive = True
                    follower.woken.set()
            if self._tasks and (rounds % _LOOK_EVERY == 0 or not self._hinted()):
                with _surviving():
                    await self._look(thoroughly=rounds % _LOOK_EVERY == 0)

    def _drop_stalled_readers(self) -> None:
        for follower, task in self._tasks.items():
            if follower.stalled_rounds is not None:
                follower.stalled_rounds += _LOOK_EVERY
                if follower.stalled_rounds * ROUND_SECONDS > settings.SLOW_CLIENT_SECONDS:
                    task.cancel()

    async def _look(self, thoroughly: bool) -> None:
        """For moves and turns that no hint told of, and for tokens that were signed out."""
        for match_id, seq in await self._read(_latest_seqs, list(self._of_match)):
            if match_id in self._of_match and seq > self._known_seq(match_id):
                self._mark_stale(match_id)
        if thoroughly:
            turns = await self._read(search.turns, list(filter(None, self._of_player)))
            self._wake_inboxes({player for player, _, _ in turns ^ self._turns})
            self._turns = turns
            dead = await self._read(_dead_tokens, {f.token for f in self._tasks if f.token})
            self._end_streams_of(dead)

    def _end_streams_of(self, tokens: set[str]) -> None:
        for follower, task in self._tasks.items():
            if follower.token in tokens:
                task.cancel()


@contextlib.contextmanager
def _surviving() -> Iterator[None]:
    """The next look makes up for whatever fails here."""
    try:
        yield
    except DatabaseError:
        pass
    except Exception:
        logger.exception("streams could not be brought up to date")


def _with_sound_connection(call: Callable[..., T], *args: Any) -> T:
    close_old_connections()
    return call(*args)


def _updates(known: dict[str, int]) -> list[Update]:
    moved = [o for o in loading.load_many(list(known)) if o.match.seq > known[o.match.id]]
    behind = [(o.match, max(known[o.match.id], o.match.seq - _LONGEST_UPDATE)) for o in moved]
    return [
        Update(Committed(loaded.match, loaded.listing, entries))
        for loaded, entries in zip(moved, history.latest_entries(behind), strict=True)
    ]


def _latest_seqs(match_ids: list[str]) -> list[tuple[str, int]]:
    rows = MatchRow.objects.values_list("id", "seq")
    return [row for some in _chunks(match_ids) for row in rows.filter(id__in=some)]


def _dead_tokens(digests: set[str]) -> set[str]:
    rows = Token.objects.values_list("digest", flat=True)
    return digests - {
        row for some in _chunks(list(digests)) for row in rows.filter(digest__in=some)
    }


def _chunks(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + _IDS_IN_A_QUERY] for start in range(0, len(ids), _IDS_IN_A_QUERY))
