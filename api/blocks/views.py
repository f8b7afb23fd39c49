"""The routes of a player's blocks."""

import msgspec
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import paging
from api.http.endpoint import Endpoint
from api.matches.shapes import Nothing, PlayerNamed
from events.blocks import blocking
from events.limits import rates
from events.log import times
from events.players import names


class Block(msgspec.Struct):
    player: PlayerNamed
    created_at: str


class BlocksView(Endpoint):
    def get(self, request: Request) -> Response:
        found = blocking.blocked_by(self.signed_in().id)
        known = names.look_up(each.blocked_id for each in found)
        shown = [
            Block(PlayerNamed.of(b.blocked_id, known[b.blocked_id]), times.spell(b.created_at))
            for b in found
        ]
        return Response(paging.Page(shown))


class BlockView(Endpoint):
    def put(self, request: Request, player_id: str) -> Response:
        account = self.signed_in()
        self.body(Nothing)
        rates.BLOCKS.spend(account.id)
        blocking.block(account.id, player_id)
        return Response(status=204)

    def delete(self, request: Request, player_id: str) -> Response:
        account = self.signed_in()
        rates.BLOCKS.spend(account.id)
        blocking.unblock(account.id, player_id)
        return Response(status=204)
