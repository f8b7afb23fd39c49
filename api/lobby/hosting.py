"""The routes with which a host runs an open table, and an invited player declines it."""

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.after_commit import AfterCommit
from api.lobby.shapes import Kicking
from api.matches.playing import MatchWriter
from events.engine import loading
from events.limits import rates
from events.limits.bot_budget import Opener
from events.lobby import admission, hosting


class KickView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        rates.SEAT_CHANGES.spend(self.signed_in().id)
        command = hosting.Kick(self.caller(), self.body(Kicking).player, match_id=match_id)
        return AfterCommit(command, self.show)


class StartView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        caller, found = self.seat_changer(), loading.load(match_id)
        match, listing = found.match, found.listing
        hosting.require_host(match, listing, caller)
        if match.status == "open" and not any(seat.player for seat in match.seats):
            Opener(listing.creator, listing.address).pay_for_opening()  # Bots will play it alone.
        return AfterCommit(hosting.Start(caller, match_id=match_id), self.show)


class CancelView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        return AfterCommit(hosting.Cancel(self.seat_changer(), match_id=match_id), self.show)


class DeclineView(MatchWriter):
    def post(self, request: Request, match_id: str) -> Response:
        return Response(self.show(admission.decline(match_id, self.seat_changer())))
