"""Following a match, or one's turns, through any cut."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from turnlog_client.connection import Connection, Query, path
from turnlog_client.records import Viewer
from turnlog_client.types import ChatLine, Declined, Dispute, Event, Match, MatchSummary


class Update(NamedTuple):
    match: Match
    events: list[Event]
    """Those since the last update."""


def is_over(match: Match | MatchSummary) -> bool:
    """Whether nothing more will be played in this match."""
    return match["status"] in ("finished", "abandoned", "voided")


class Streams(Connection):
    def follow(
        self,
        id: str,
        *,
        after: int | None = None,
        as_: Viewer = None,
        invite: str | None = None,
        on_chat: Callable[[ChatLine], object] | None = None,
        chat_after: int = 0,
    ) -> Iterator[Update]:
        """Until the match is over: each event once, in order. `after=0` starts from the first."""
        query: dict[str, object] = {"after": after, "as": as_, "invite": invite}
        if on_chat:
            query |= {"chat": True, "chat_after": chat_after}
        shown = 0
        events: list[Event] = []
        for kind, data in self._messages(path("/matches/{}/stream", id), query):
            if kind == "event":
                events.append(data)
                query["after"] = data["seq"]
            elif kind == "chat" and on_chat:
                query["chat_after"] = data["id"]
                on_chat(data)
            elif kind == "match" and data["seq"] > shown:
                query["after"] = shown = data["seq"]
                over = is_over(data)
                yield Update(data, events)
                events = []
                if over:
                    return

    def inbox(
        self,
        *,
        on_invitation: Callable[[MatchSummary], object] | None = None,
        on_declined: Callable[[Declined], object] | None = None,
        on_ruling: Callable[[Dispute], object] | None = None,
    ) -> Iterator[MatchSummary]:
        """Each match that waits for you. After a reconnect, those still waiting come again."""
        query = {"invitations": True} if on_invitation or on_declined else {}
        query |= {"rulings": True} if on_ruling else {}
        for kind, data in self._messages("/me/stream", query):
            if kind == "turn":
                yield data
            elif kind == "invitation" and on_invitation:
                on_invitation(data)
            elif kind == "declined" and on_declined:
                on_declined(data)
            elif kind == "ruling" and on_ruling:
                on_ruling(data)

    def ticket(self, id: str, *, invite: str | None = None) -> str:
        """For a browser's EventSource: `/api/v1/matches/ID/stream?ticket=TICKET`."""
        route = path("/matches/{}/tickets", id)
        return self.request("POST", route, query={"invite": invite}, repeatable=True)["ticket"]

    def inbox_ticket(self) -> str:
        """For a browser's EventSource: `/api/v1/me/stream?ticket=TICKET`."""
        return self.request("POST", "/me/tickets", repeatable=True)["ticket"]

    def _messages(self, route: str, query: Query) -> Iterator[tuple[str, Any]]:
        """Server-sent events. One that a cut leaves unfinished is dropped."""
        fields: dict[bytes, bytes] = {}
        for line in self._lines(route, query):
            if line:
                name, _, value = line.partition(b":")
                fields[name] = value.removeprefix(b" ")
                continue
            if line is not None and b"data" in fields:
                yield fields.get(b"event", b"").decode(), json.loads(fields[b"data"])
            fields = {}
