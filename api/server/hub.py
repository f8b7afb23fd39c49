"""The open streams of one server process, and waking them when their match moves.

A commit in this process is handed over as it is. Of any other, Redis brings a hint, and the events
are read from the database, once for all who follow that match. The hub also looks for itself now
and then, so that a lost hint only delays.
"""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from api.server.lanes import Lane
from api.server.open_stream import OpenStream
from api.streams import rulings
from api.streams.chat_follower import ChatFollower
from api.streams.followers import Follower, InboxFollower, MatchFollower, Update
from events.chat import lines
from events.engine import loading
from events.engine.hints import Hint
from events.engine.relay import Moved
from events.engine.results import Committed
from events.lobby import invitations, search
from events.match.refusal import Refusal
from events.players import names, tokens
from events.storage import history, reads

T = TypeVar("T")

logger = logging.getLogger(__name__)

ROUND_SECONDS = 0.5
_LOOK_EVERY = 4
"""Rounds between looks at the database while hints arrive; with none it is every round."""
_KEEP_ALIVE_EVERY = 30
_LONGEST_UPDATE = 500


class Hub:
    """Make it on the running loop. `hinted` says whether other processes' news is arriving."""

    def __init__(self, hinted: Callable[[], bool]) -> None:
        self._hinted = hinted
        self._loop = asyncio.get_running_loop()
        self._lane = Lane("stream", 1)
        self._streams: dict[Follower, OpenStream] = {}
        self._of_match: dict[str, set[MatchFollower]] = defaultdict(set)
        self._of_player: dict[str | None, set[InboxFollower]] = defaultdict(set)
        self._of_chat: dict[str, set[ChatFollower]] = defaultdict(set)
        self._turns: set[search.Turn] = set()
        self._invitations: set[invitations.News] = set()
        self._rulings: set[tuple[str, str]] = set()
        self._stale: set[str] = set()
        self._gone_stale = asyncio.Event()
        self.closed = False
        self._chores = [asyncio.create_task(chore()) for chore in (self._refresh, self._do_rounds)]

    async def serve(self, follower: Follower, stream: OpenStream) -> None:
        """Until the stream is over, is ended, or its client leaves."""
        if not self.closed:
            self._enrol(follower, stream)
            try:
                await follower.run(partial(self._read, follower.token or ""), stream.write)
            except (asyncio.CancelledError, Refusal, DatabaseError):
                pass  # The client reconnects, and is told why if it can't go on.
            except Exception:
                logger.exception("a stream failed")
            finally:
                self._remove(follower)
        await stream.close()

    def close(self) -> None:
        """End every stream, so that the server can stop. Clients reconnect to another."""
        self.closed = True
        for chore in self._chores:
            chore.cancel()
        for stream in self._streams.values():
            stream.end()

    # Called from other threads

    def tell(self, news: Sequence[Committed]) -> None:
        """Hand this process's own commits to their streams."""
        if followed := [each for each in news if each.match.id in self._of_match]:
            self._loop.call_soon_threadsafe(self._deliver, _with_names(followed))
        if self._of_player:
            prompted = [player for each in news for player in Moved.of(each).prompted]
            self._loop.call_soon_threadsafe(self._wake_inboxes, prompted)

    def signed_out(self, token: str) -> None:
        self._loop.call_soon_threadsafe(self._end_streams_of, {token})

    def heard(self, moves: list[Moved], hints: list[Hint]) -> None:
        self._loop.call_soon_threadsafe(self._take_hints, moves, hints)

    def hint(self, hints: list[Hint]) -> None:
        """Take this process's own hints."""
        self.heard([], hints)

    # On the loop

    def _enrol(self, follower: Follower, stream: OpenStream) -> None:
        self._streams[follower] = stream
        groups, key = self._group_of(follower)
        groups[key].add(follower)
        if isinstance(follower, MatchFollower):
            self._mark_stale(follower.match_id)  # It may have moved since the view read it.
        if isinstance(follower, ChatFollower):
            self._of_chat[follower.match_id].add(follower)

    def _remove(self, follower: Follower) -> None:
        del self._streams[follower]
        groups, key = self._group_of(follower)
        groups[key].remove(follower)
        if not groups[key]:
            del groups[key]
        if isinstance(follower, ChatFollower):
            self._of_chat[follower.match_id].remove(follower)
            if not self._of_chat[follower.match_id]:
                del self._of_chat[follower.match_id]

    def _group_of(self, follower: Follower) -> tuple[dict[Any, set[Any]], str | None]:
        if isinstance(follower, MatchFollower):
            return self._of_match, follower.match_id
        return self._of_player, follower.caller.player

    def _deliver(self, updates: list[Update]) -> None:
        for update in updates:
            for follower in self._of_match.get(update.committed.match.id, ()):
                follower.offer(update)

    def _wake_inboxes(self, players: Iterable[str | None]) -> None:
        for player in players:
            for follower in self._of_player.get(player, ()):
                follower.stale = True
                follower.wake()

    def _take_hints(self, moves: list[Moved], hints: list[Hint]) -> None:
        self._wake_inboxes(hint.about for hint in hints if hint.topic == "inbox")
        for match_id in {hint.about for hint in hints if hint.topic == "chat"}:
            for follower in self._of_chat.get(match_id, ()):
                follower.offer_chat()
        for moved in moves:
            if moved.match in self._of_match and moved.seq > self._known_seq(moved.match):
                self._mark_stale(moved.match)
            self._wake_inboxes(moved.prompted)

    def _known_seq(self, match_id: str) -> int:
        return min(follower.seq for follower in self._of_match[match_id])

    def _mark_stale(self, match_id: str) -> None:
        self._stale.add(match_id)
        self._gone_stale.set()

    def _read(self, reader: str | None, call: Callable[..., T], *args: Any) -> Awaitable[T]:
        """The hub's own reads, with no `reader`, serve everyone, so they have their own turn."""
        client = ("hub", "") if reader is None else ("readers", reader)
        return self._lane.run(_with_sound_connection, call, *args, client=client)

    async def _refresh(self) -> None:
        while await self._gone_stale.wait():
            self._gone_stale.clear()
            stale, self._stale = self._stale, set()
            known = {m: self._known_seq(m) for m in stale if m in self._of_match}
            with _surviving():
                self._deliver(await self._read(None, _updates, known))

    async def _do_rounds(self) -> None:
        rounds = 0
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            rounds += 1
            if rounds % _LOOK_EVERY == 0:
                self._drop_stalled_readers()
            if rounds % _KEEP_ALIVE_EVERY == 0:
                for follower in self._streams:
                    follower.owes_keep_alive = True
                    follower.wake()
            if self._streams and (rounds % _LOOK_EVERY == 0 or not self._hinted()):
                with _surviving():
                    await self._look(thoroughly=rounds % _LOOK_EVERY == 0)

    def _drop_stalled_readers(self) -> None:
        for stream in self._streams.values():
            if stream.stalled_rounds is not None:
                stream.stalled_rounds += _LOOK_EVERY
                if stream.stalled_rounds * ROUND_SECONDS > settings.SLOW_CLIENT_SECONDS:
                    stream.end()

    async def _look(self, thoroughly: bool) -> None:
        """For moves, chat and turns that no hint told of, and for tokens that were signed out."""
        for match_id, seq in await self._read(None, reads.latest_seqs, list(self._of_match)):
            if match_id in self._of_match and seq > self._known_seq(match_id):
                self._mark_stale(match_id)
        if self._of_chat:
            await self._look_at_chats()
        if thoroughly:
            turns = await self._read(None, search.turns, list(filter(None, self._of_player)))
            self._wake_inboxes({player for player, _, _ in turns ^ self._turns})
            self._turns = turns
            await self._look_for_news()
            dead = await self._read(None, _dead_tokens, {f.token for f in self._streams if f.token})
            self._end_streams_of(dead)

    async def _look_at_chats(self) -> None:
        for match_id, last in (await self._read(None, lines.latest, list(self._of_chat))).items():
            for follower in self._of_chat.get(match_id, ()):
                if last > follower.last_line:
                    follower.offer_chat()

    async def _look_for_news(self) -> None:
        """For invitations, declines and rulings that no hint told of."""
        news = await self._read(None, invitations.news, self._asking(lambda f: f.invitations))
        ruled = await self._read(None, rulings.ruled, self._asking(lambda f: f.rulings))
        self._wake_inboxes({new[0] for new in (*news - self._invitations, *ruled - self._rulings)})
        self._invitations, self._rulings = news, ruled

    def _asking(self, asks: Callable[[InboxFollower], bool]) -> list[str]:
        return [player for player, own in self._of_player.items() if player and any(map(asks, own))]

    def _end_streams_of(self, digests: set[str]) -> None:
        for follower, stream in self._streams.items():
            if follower.token in digests:
                stream.end()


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
    """The matches that have moved past these `seq`s, with the events that took them there."""
    moved = loading.load_moved(known)
    behind = [(c.match, max(known[c.match.id], c.match.seq - _LONGEST_UPDATE)) for c in moved]
    latest = zip(moved, history.latest_entries(behind), strict=True)
    return _with_names([Committed(each.match, each.listing, entries) for each, entries in latest])


def _with_names(news: Sequence[Committed]) -> list[Update]:
    known = names.look_up(names.seated_in(each.match for each in news))
    return [Update(each, known) for each in news]


def _dead_tokens(digests: set[str]) -> set[str]:
    return digests - tokens.accounts(list(digests)).keys()
