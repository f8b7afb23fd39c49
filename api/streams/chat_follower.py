"""A stream of a match, with the table's chat."""

from typing import Any

from api.chat.views import PAGE, ChatLine
from api.streams.followers import MatchFollower, Read, Write
from api.streams.messages import message
from events.chat import lines
from events.engine import loading


class ChatFollower(MatchFollower):
    """Also sends the chat, while its player has a seat. Other streams pay nothing for it."""

    __slots__ = ("_chat_stale", "_seated", "last_line")

    def __init__(self, *match_followers: Any, last_line: int) -> None:
        super().__init__(*match_followers)
        self.last_line = last_line
        """The id up to which the chat has been read."""
        self._seated = self._chat_stale = False

    def offer_chat(self) -> None:
        """There may be a new line. Spectators, who may be thousands, cause no read."""
        if self._seated:
            self._chat_stale = True
            self.wake()

    async def run(self, read: Read, write: Write) -> None:
        while True:
            self._note_seat()
            if self._chat_stale:
                await self._send_chat(read, write)
            while self._ends_next() and await self._send_chat(read, write):
                pass  # A hint of the last lines may still be on its way.
            if self._unsent is not None:
                self._note_seat()
                if await self._send(self._unsent, read, write):
                    return
            elif not self._chat_stale:
                await self.rest(write)

    def _note_seat(self) -> None:
        if self._unsent is not None:
            seated = self._unsent.committed.match.seat_of(self.caller.player) is not None
            self._chat_stale |= seated and not self._seated
            self._seated = seated

    def _ends_next(self) -> bool:
        return self._seated and self._unsent is not None and self._unsent.committed.match.over

    async def _send_chat(self, read: Read, write: Write) -> bool:
        """Send a page of the lines that this stream lacks. Says whether more may follow."""
        self._chat_stale = False
        self.last_line, found = await read(self._following)
        if found:
            await write(b"".join([message(b"chat", line) for line in found]))
        more = len(found) == PAGE
        self._chat_stale |= more
        return more

    def _following(self) -> tuple[int, list[ChatLine]]:
        """The next lines, and the id that they reach: past any that this player is not shown."""
        latest = lines.latest([self.match_id]).get(self.match_id, 0)
        if latest <= self.last_line:
            return self.last_line, []
        readable = lines.read_by(self.caller.player or "", loading.load(self.match_id).match)
        rows = list(readable.filter(id__gt=self.last_line, id__lte=latest)[:PAGE])
        return rows[-1].id if len(rows) == PAGE else latest, [ChatLine.of(row) for row in rows]
