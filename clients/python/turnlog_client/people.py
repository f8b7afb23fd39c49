"""Chat, blocks and reports."""

from typing import Unpack

from turnlog_client.connection import Connection, path, random_hex
from turnlog_client.types import Block, ChatLine, NewReport, Report


class People(Connection):
    def say(self, id: str, text: str, *, key: str | None = None) -> ChatLine:
        route = path("/matches/{}/chat", id)
        return self.request("POST", route, body={"text": text}, key=key or random_hex())

    def chat(self, id: str, *, after: int | None = None) -> list[ChatLine]:
        return list(self.results(path("/matches/{}/chat", id), {"after": after}))

    def blocks(self) -> list[Block]:
        return list(self.results("/me/blocks"))

    def block(self, player: str) -> None:
        self.request("PUT", path("/me/blocks/{}", player), repeatable=True)

    def unblock(self, player: str) -> None:
        self.request("DELETE", path("/me/blocks/{}", player), repeatable=True)

    def report(
        self, *, key: str | None = None, invite: str | None = None, **report: Unpack[NewReport]
    ) -> Report:
        query = {"invite": invite}
        return self.request("POST", "/reports", query=query, body=report, key=key or random_hex())
