"""An app's players. The client's token is the app's key."""

from typing import Unpack

from turnlog_client.connection import Connection, path
from turnlog_client.types import AppPlayer, AppToken, NewAppToken


class Apps(Connection):
    def put_app_player(self, external_id: str, name: str) -> AppPlayer:
        """Makes or renames the player whom your site knows by this id."""
        route = path("/app/players/{}", external_id)
        return self.request("PUT", route, body={"name": name}, repeatable=True)

    def app_player(self, external_id: str) -> AppPlayer:
        return self.request("GET", path("/app/players/{}", external_id))

    def erase_app_player(self, external_id: str) -> None:
        self.request("DELETE", path("/app/players/{}", external_id), repeatable=True)

    def mint_token(self, external_id: str, **asked: Unpack[NewAppToken]) -> AppToken:
        """A token for your own pages, and a one-time link to the web table."""
        route = path("/app/players/{}/tokens", external_id)
        return self.request("POST", route, body=asked, repeatable=True)
