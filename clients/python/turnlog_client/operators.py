"""What only an operator may do."""

from typing import Unpack

from turnlog_client.connection import Connection, given, path, random_hex
from turnlog_client.games import RulesVersion
from turnlog_client.types import (
    Audit,
    Dispute,
    Edition,
    EditionUploaded,
    Match,
    NewRuling,
    NewSanction,
    RulingEffect,
    Sanction,
)


class Operators(Connection):
    def rule(self, dispute: str, **ruling: Unpack[NewRuling]) -> Dispute:
        return self.request("POST", path("/disputes/{}/ruling", dispute), body=ruling)

    def preview_ruling(self, dispute: str, **ruling: Unpack[NewRuling]) -> RulingEffect:
        """What `rule` would change. It changes nothing."""
        route = path("/disputes/{}/preview", dispute)
        return self.request("POST", route, body=ruling, repeatable=True)

    def sanction(
        self, player: str, *, key: str | None = None, **sanction: Unpack[NewSanction]
    ) -> Sanction:
        route = path("/players/{}/sanctions", player)
        return self.request("POST", route, body=sanction, key=key or random_hex())

    def lift_sanction(self, player: str, id: str) -> None:
        self.request("DELETE", path("/players/{}/sanctions/{}", player, id), repeatable=True)

    def audit(self, id: str) -> Audit:
        return self.request("GET", path("/matches/{}/audit", id))

    def inspect_match(self, id: str, *, seen: int | None = None) -> Match:
        """A live match with nothing hidden. Its log records that you looked."""
        return self._operate(id, "inspect", seen)

    def pause(self, id: str, *, seen: int | None = None) -> Match:
        return self._operate(id, "pause", seen)

    def resume(self, id: str, *, seen: int | None = None) -> Match:
        return self._operate(id, "resume", seen)

    def void_match(self, id: str, *, seen: int | None = None) -> Match | None:
        """None for a match that its game can't show."""
        return self._operate(id, "void", seen)

    def upload_edition(
        self, game: str, edition: Edition, *, rules_version: RulesVersion = None
    ) -> EditionUploaded:
        query = {"game": game, "rules_version": rules_version}
        return self.request("POST", "/editions", query=query, body=edition, repeatable=True)

    def _operate(self, id: str, what: str, seen: int | None) -> Match:
        """With `seen`, a `seq`, it is refused if the match has moved on."""
        return self.request("POST", path("/matches/{}/{}", id, what), body=given({"seen": seen}))
