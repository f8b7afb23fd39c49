"""Reading a match and its log, and disputing it."""

from collections.abc import Iterator
from typing import Literal, Unpack

from turnlog_client.connection import Connection, path, random_hex
from turnlog_client.types import (
    Dispute,
    Event,
    KeyListed,
    ListDisputesQuery,
    Match,
    MatchRatings,
    NewDispute,
    OpenedLog,
    StatementLine,
    Timeline,
)

Viewer = int | Literal["all", "spectator"] | None
"""Whose view is wanted. Another seat's, or `all`, is for a match that is over."""


class Records(Connection):
    def match(
        self, id: str, *, at: int | None = None, as_: Viewer = None, invite: str | None = None
    ) -> Match:
        """As it is, or as it was just after event `at`."""
        query = {"at": at, "as": as_, "invite": invite}
        return self.request("GET", path("/matches/{}", id), query=query)

    def events(
        self,
        id: str,
        *,
        after: int | None = None,
        views: bool | None = None,
        as_: Viewer = None,
        invite: str | None = None,
    ) -> list[Event]:
        query = {"after": after, "views": views, "as": as_, "invite": invite}
        return list(self.results(path("/matches/{}/events", id), query))

    def statement(
        self,
        id: str,
        *,
        after: int | None = None,
        as_: int | None = None,
        invite: str | None = None,
    ) -> list[StatementLine]:
        """Each payment that a seat made or got, with its cause."""
        query = {"after": after, "as": as_, "invite": invite}
        return list(self.results(path("/matches/{}/statement", id), query))

    def timeline(self, id: str, *, invite: str | None = None) -> Timeline:
        """Each seat's score through a finished match."""
        return self.request("GET", path("/matches/{}/timeline", id), query={"invite": invite})

    def replay_file(self, id: str, *, invite: str | None = None) -> str:
        """The replay as one HTML file, as the text to save."""
        route = path("/matches/{}/replay", id)
        return self.request("GET", route, query={"invite": invite}, text=True)

    def open_log(self, export: str | bytes) -> OpenedLog:
        """Verifies and replays an export as it was saved. Nothing is stored."""
        body = export.encode() if isinstance(export, str) else export
        return self.request("POST", "/replays", body=body, repeatable=True)

    def match_ratings(self, id: str, *, invite: str | None = None) -> MatchRatings:
        """Each seat's change of rating. Ask again while it is `pending`."""
        return self.request("GET", path("/matches/{}/ratings", id), query={"invite": invite})

    def export_match(self, id: str, *, invite: str | None = None) -> str:
        """The log, as the text to save."""
        route = path("/matches/{}/export", id)
        return self.request("GET", route, query={"invite": invite}, text=True)

    def inclusion(self, id: str, *, invite: str | None = None) -> str:
        """The match's proof in the transparency log, as the text to save."""
        route = path("/matches/{}/inclusion", id)
        return self.request("GET", route, query={"invite": invite}, text=True)

    def keys(self) -> list[KeyListed]:
        """The public keys that sign receipts."""
        return list(self.results("/keys"))

    def dispute(self, id: str, *, key: str | None = None, **dispute: Unpack[NewDispute]) -> Dispute:
        """Files a dispute about this match."""
        route = path("/matches/{}/disputes", id)
        return self.request("POST", route, body=dispute, key=key or random_hex())

    def disputes(self, **query: Unpack[ListDisputesQuery]) -> Iterator[Dispute]:
        """Your own, or for an operator everyone's."""
        return self.results("/disputes", query)

    def get_dispute(self, id: str) -> Dispute:
        return self.request("GET", path("/disputes/{}", id))
