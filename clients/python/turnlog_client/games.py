"""The installed games, their editions and their leaderboards."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from turnlog_client.connection import Connection, path
from turnlog_client.types import Edition, Game, Leader, PadScore

RulesVersion = int | Literal["latest"] | None


class Games(Connection):
    def games(self, *, rules_version: RulesVersion = None) -> list[Game]:
        return list(self.results("/games", {"rules_version": rules_version}))

    def game(self, slug: str, *, rules_version: RulesVersion = None) -> Game:
        return self.request("GET", path("/games/{}", slug), query={"rules_version": rules_version})

    def edition(self, digest: str) -> Edition:
        return self.request("GET", path("/editions/{}", digest))

    def score_pad(
        self, slug: str, pad: Mapping[str, Any], *, rules_version: RulesVersion = None
    ) -> PadScore:
        """The score of a game that was played on a real table."""
        route, query = path("/games/{}/score", slug), {"rules_version": rules_version}
        return self.request("POST", route, query=query, body=pad, repeatable=True)

    def leaderboard(
        self, slug: str, *, established: bool | None = None, app: str | None = None
    ) -> Iterator[Leader]:
        """The best first. Pages are fetched as they are needed."""
        query = {"established": established, "app": app}
        return self.results(path("/games/{}/leaderboard", slug), query)
