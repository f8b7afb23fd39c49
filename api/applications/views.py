"""The routes of an app's players."""

from typing import Annotated
from urllib.parse import unquote

import msgspec
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from events.applications import members, minting
from events.limits import rates
from events.log import ids, times
from events.match.invalid import invalid
from events.players import accounts
from games.kit import Catalog, Strict

_ = Catalog(__file__)


class AppPlayerName(Strict):
    name: str
    """1 to 64 visible characters. It need not be unique."""


class AppPlayer(msgspec.Struct):
    id: str
    """What matches and notices call them."""
    name: str
    external_id: str


class NewAppToken(Strict):
    seconds: Annotated[int, Meta(ge=1, le=minting.LONGEST_SECONDS)] = minting.DAY
    """How long the token works."""
    match: Annotated[str, Meta(pattern=rf"^{ids.PATTERN}$(?!\n)")] | None = None
    """The id of a match that the player may see. `link` leads to its table, not the lobby."""


class AppToken(msgspec.Struct):
    token: str
    expires_at: str
    link: str
    """Signs in to the web table, once and within ten minutes, until `expires_at`."""


def _decoded(external_id: str) -> str:
    """The router leaves this blank as it was sent, since it may hold an encoded slash."""
    try:
        return unquote(external_id.encode("latin-1"), errors="strict")
    except UnicodeError:
        raise invalid("external_id", _("percent-encode it as UTF-8")) from None


class AppPlayerView(Endpoint):
    def get(self, request: Request, external_id: str) -> Response:
        app, external_id = self.app(), _decoded(external_id)
        player = members.get(app.id, external_id)
        return Response(AppPlayer(player.id, player.name, external_id))

    def put(self, request: Request, external_id: str) -> Response:
        app, external_id, asked = self.app(), _decoded(external_id), self.body(AppPlayerName)
        rates.APP_PLAYERS.spend(app.id)
        player, made = members.put(app.id, external_id, asked.name)
        return Response(AppPlayer(player.id, player.name, external_id), 201 if made else 200)

    def delete(self, request: Request, external_id: str) -> Response:
        app = self.app()
        rates.APP_PLAYERS.spend(app.id)
        if player := members.find(app.id, _decoded(external_id)):
            accounts.erase(player.id)
        return Response(status=204)


class AppTokensView(Endpoint):
    def post(self, request: Request, external_id: str) -> Response:
        app, asked = self.app(), self.body(NewAppToken)
        rates.APP_TOKENS.spend(app.id)
        external_id = _decoded(external_id)
        token, expires_at, secret = minting.mint(app, external_id, asked.seconds, asked.match)
        link = f"{request.build_absolute_uri('/')}#/sign-in/{secret}"
        if asked.match:
            link += f"?match={asked.match}"
        return Response(AppToken(token, times.spell(expires_at), link), 201)
