"""The routes that find a match, open one, and take or leave a seat before it starts."""

from typing import get_args

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import addresses, paging
from api.http.after_commit import AfterCommit, Names
from api.lobby.summaries import summaries
from api.matches import shapes
from api.matches.playing import MatchWriter
from events.engine import loading
from events.engine.commands import Command, OnlyIfRepeated
from events.engine.results import Committed
from events.limits import rates
from events.limits.bot_budget import Opener
from events.lobby import caps, search, tables
from events.match import access
from events.match.refusal import Refusal
from events.match.state import Status
from events.players import accounts, names
from events.proof import issuing
from games.kit import registry


class _SeatTaker(MatchWriter):
    def opener(self) -> Opener:
        return Opener.at(self.signed_in().id, addresses.origin(self.meta))

    def show_with_receipt(self, committed: Committed, known: Names) -> shapes.MatchShown:
        player = self.signed_in().id
        if player in known:
            accounts.require_not_erased(player, known[player])
        shown = self.show(committed, known)
        shown.receipt = issuing.receipt(committed)
        return shown


class MatchesView(_SeatTaker):
    def get(self, request: Request) -> Response:
        my_turn = self.flag("my_turn")
        wanted = search.Search(
            game=self.choice("game", registry.slugs()),
            status=self.choice("status", get_args(Status)),
            player=self.signed_in().id if self.flag("mine") or my_turn else None,
            my_turn=my_turn,
        )
        size = paging.page_size(self, default=50, most=100)
        found = search.find(wanted, paging.position(self), size + 1)
        shown = [each.summary() for each in summaries(found[:size], self.caller(), self.lang)]
        following = paging.link_after(self, found[size - 1]) if len(found) > size else None
        return Response(paging.Page(shown, following))

    def post(self, request: Request) -> HttpResponse:
        account = self.signed_in()
        asked, key = self.body(shapes.NewMatch), self.idempotency_key()
        command: Command
        try:
            caps.require_room_for_match(account.id)
            rates.NEW_MATCHES.spend(account.id)
            terms = tables.agree(
                asked.game,
                asked.seats,
                asked.turn_seconds,
                asked.options,
                asked.edition,
                asked.rules_version,
                bank_seconds=asked.bank_seconds,
                undo=asked.undo,
            )
            private = asked.visibility == "private"
            command = tables.create(
                self.opener(), terms, bots=asked.bots, private=private, join=asked.join, key=key
            )
        except Refusal as refusal:  # The request that this repeats may be what reached a limit.
            command = OnlyIfRepeated.of(key, refusal)
        return AfterCommit(command, self.show_with_receipt, 201)


class JoinView(_SeatTaker):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        account = self.signed_in()
        asked = self.body(shapes.Joining)
        rates.SEAT_CHANGES.spend(account.id)
        caps.require_room_for_match(account.id, match_id)
        command = tables.Join(self.caller(asked.invite), asked.entropy, match_id=match_id)
        return AfterCommit(command, self.show_with_receipt)


class LeaveView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        return AfterCommit(tables.Leave(self.seat_changer(), match_id=match_id), self.show)


class RematchView(_SeatTaker):
    def post(self, request: Request, match_id: str) -> Response:
        account = self.signed_in()
        self.body(shapes.Nothing)
        old = loading.load(match_id)
        access.require_seat(old.match, old.listing, self.caller())
        caps.require_room_for_match(account.id, old.listing.rematch)
        (rates.SEAT_CHANGES if old.listing.rematch else rates.NEW_MATCHES).spend(account.id)
        new, opened = tables.rematch(old, self.caller(), self.opener())
        shown = self.show_with_receipt(new, names.look_up(names.seated_in([new.match]), fresh=True))
        if opened:
            return Response(shown, 201, headers={"Location": f"/api/v1/matches/{shown.id}"})
        return Response(shown)
