"""An app's players. The client's token is the app's key."""

from typing import Unpack
from uuid import UUID

from turnlog_client.connection import Connection, path
from turnlog_client.types import AppPlayer, AppToken, NewAppToken

ExternalId = str | int | UUID
"""Your site's id for a user. It is sent, and comes back, as text."""


class Apps(Connection):
    def put_app_player(self, external_id: ExternalId, name: str) -> AppPlayer:
        """Makes or renames the player whom your site knows by this id."""
        route = _route(external_id)
        return self.request("PUT", route, body={"name": name}, repeatable=True)

    def app_player(self, external_id: ExternalId) -> AppPlayer:
        return self.request("GET", _route(external_id))

    def erase_app_player(self, external_id: ExternalId) -> None:
        self.request("DELETE", _route(external_id), repeatable=True)

    def mint_token(self, external_id: ExternalId, **asked: Unpack[NewAppToken]) -> AppToken:
        """A token for your own pages, and a one-time link to the web table."""
        route = f"{_route(external_id)}/tokens"
        return self.request("POST", route, body=asked, repeatable=True)


def _route(external_id: ExternalId) -> str:
    if isinstance(external_id, bool) or not isinstance(external_id, ExternalId):
        raise TypeError(f"An external id is a str, an int or a UUID, not {external_id!r}")
    return path("/app/players/{}", str(external_id))
