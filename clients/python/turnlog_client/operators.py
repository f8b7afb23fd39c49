"""What only an operator may do."""

from typing import Unpack

from turnlog_client.connection import Connection, path, random_hex
from turnlog_client.games import RulesVersion
from turnlog_client.types import (
    Audit,
    Dispute,
    Edition,
    EditionUploaded,
    Match,
    NewRuling,
    NewSanction,
    Sanction,
)


class Operators(Connection):
    def rule(self, dispute: str, **ruling: Unpack[NewRuling]) -> Dispute:
        return self.request("POST", path("/disputes/{}/ruling", dispute), body=ruling)

    def sanction(
        self, player: str, *, key: str | None = None, **sanction: Unpack[NewSanction]
    ) -> Sanction:
        route = path("/players/{}/sanctions", player)
        return self.request("POST", route, body=sanction, key=key or random_hex())

    def lift_sanction(self, player: str, id: str) -> None:
        self.request("DELETE", path("/players/{}/sanctions/{}", player, id), repeatable=True)

    def audit(self, id: str) -> Audit:
        return self.request("GET", path("/matches/{}/audit", id))

    def inspect_match(self, id: str) -> Match:
        """A live match with nothing hidden. Its log records that you looked."""
        return self.request("POST", path("/matches/{}/inspect", id))

    def pause(self, id: str) -> Match:
        return self.request("POST", path("/matches/{}/pause", id))

    def resume(self, id: str) -> Match:
        return self.request("POST", path("/matches/{}/resume", id))

    def void_match(self, id: str) -> Match:
        return self.request("POST", path("/matches/{}/void", id))

    def upload_edition(
        self, game: str, edition: Edition, *, rules_version: RulesVersion = None
    ) -> EditionUploaded:
        query = {"game": game, "rules_version": rules_version}
        return self.request("POST", "/editions", query=query, body=edition, repeatable=True)
