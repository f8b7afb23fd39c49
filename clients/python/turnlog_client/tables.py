"""Opening a match, finding one, and taking or leaving a seat."""

from collections.abc import Iterator
from typing import Unpack

from turnlog_client.connection import given, path, random_hex
from turnlog_client.playing import Playing
from turnlog_client.types import ListMatchesQuery, Match, MatchSummary, NewFork, NewMatch, QuickPlay


class Tables(Playing):
    def matches(self, **query: Unpack[ListMatchesQuery]) -> Iterator[MatchSummary]:
        """Pages are fetched as they are needed."""
        return self.results("/matches", query)

    def create_match(self, *, key: str | None = None, **terms: Unpack[NewMatch]) -> Match:
        """With a `key` of your own, a second call gives the first one's match."""
        key = key or random_hex()
        sits = terms.get("join", True) and terms.get("bots", 0) != terms.get("seats")
        if self._keys is None or not sits or "players" in terms:
            return self.request("POST", "/matches", body=terms, key=key)
        # Only a join gives a seat its key.
        opened = self.request("POST", "/matches", body={**terms, "join": False}, key=key)
        return self.join(opened["id"], invite=opened.get("invite"))

    def quick_play(self, *, key: str | None = None, **wish: Unpack[QuickPlay]) -> Match:
        """A seat beside others who asked for the same. `leave` gives up waiting."""
        body = {**wish, **given({"entropy": self._entropy(wish.get("entropy"), key)})}
        return self.request("POST", "/quick-play", body=body, key=key or random_hex())

    def join(self, id: str, *, invite: str | None = None, entropy: str | None = None) -> Match:
        """With fresh entropy for the dice, unless some is given."""
        entropy = self._entropy(entropy)
        entropy = random_hex() if entropy is None else entropy
        return self._change(id, "join", invite=invite, entropy=entropy)

    def leave(self, id: str) -> Match:
        return self.request("POST", path("/matches/{}/leave", id))

    def rematch(self, id: str, *, reserve: bool | None = None, entropy: str | None = None) -> Match:
        """With `reserve`, a table that this opens is only for the old match's players."""
        return self._change(id, "rematch", reserve=reserve, entropy=self._entropy(entropy))

    def fork(
        self, id: str, *, key: str | None = None, invite: str | None = None, **fork: Unpack[NewFork]
    ) -> Match:
        """A new match, from the position of a finished one at event `at`."""
        body = {**fork, **given({"entropy": self._entropy(fork.get("entropy"), key)})}
        route, query = path("/matches/{}/forks", id), {"invite": invite}
        return self.request("POST", route, query=query, body=body, key=key or random_hex())

    def kick(self, id: str, player: str) -> Match:
        """For the host, before the start. That player can't join again."""
        return self._change(id, "kick", player=player)

    def start(self, id: str) -> Match:
        """For the host: bots take the free seats."""
        return self._change(id, "start")

    def cancel(self, id: str) -> Match:
        """For the host: closes an open table."""
        return self._change(id, "cancel")

    def decline(self, id: str) -> Match:
        """Says no to a table that is reserved for you."""
        return self._change(id, "decline")
