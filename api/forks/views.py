"""The route that forks a match."""

from rest_framework.request import Request
from rest_framework.response import Response

from api.forks.shapes import NewFork
from api.lobby.views import SeatTaker
from events.engine import loading, loop
from events.engine.commands import Command, OnlyIfRepeated
from events.forks import forking, moments
from events.limits import rates
from events.lobby import caps, tables
from events.match import access
from events.match.invalid import invalid
from events.match.refusal import Refusal, require_status
from events.storage.changes import IdempotencyKey
from games.kit import Catalog

_ = Catalog(__file__)


class ForksView(SeatTaker):
    def post(self, request: Request, match_id: str) -> Response:
        self.signed_in()
        asked, key = self.body(NewFork), self.idempotency_key()
        command: Command
        try:
            command = self._fork(match_id, asked, key)
        except Refusal as refusal:  # The request that this repeats may be what reached a limit.
            command = OnlyIfRepeated.of(key, refusal)
        shown = self.show_now(loop.run(command))
        return Response(shown, 201, headers={"Location": f"/api/v1/matches/{shown.id}"})

    def _fork(self, match_id: str, asked: NewFork, key: IdempotencyKey | None) -> forking.Fork:
        player, found = self.signed_in().id, loading.load(match_id)
        access.require_visible(found.match, found.listing, self.caller())
        require_status(found.match, "finished")
        if found.listing.invite and asked.visibility == "public":
            raise invalid("visibility", _("the fork of a private match is private too"))
        caps.require_room_for_match(player)
        rates.NEW_MATCHES.spend(player)
        with rates.replaying(player):
            parent = moments.parent_at(found.match, asked.at)
        private = bool(found.listing.invite) or asked.visibility == "private"
        return forking.create(
            forking.terms_at(parent, asked.turn_seconds),
            tables.hosted_by(self.opener(), private=private, rated=False),
            forking.seating_at(parent, asked.seat, asked.bots, asked.entropy),
            key,
        )
