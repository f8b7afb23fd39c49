"""The routes that open a stream. They pass the gates, and hand the rest over to the event loop."""

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import prefetching
from api.http.endpoint import Endpoint, whole_number
from api.matches.reading import MatchReader
from api.matches.shapes import Nothing
from api.streams.chat_follower import ChatFollower
from api.streams.followers import CATCH_UP_PAGE, Follower, InboxFollower, MatchFollower, Update
from events.chat import lines
from events.limits import rates
from events.match import access
from events.match.access import Caller
from events.players import tokens
from events.players.tokens import Account

HANDOVER = "turnlog.follower"
"""Where a view leaves the follower for the front, in the request's environ."""


class TicketIssued(msgspec.Struct):
    ticket: str


def _hand_over(request: Request, follower: Follower) -> HttpResponse:
    if request.method == "GET":
        request.META[HANDOVER] = follower
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return HttpResponse(content_type="text/event-stream", headers=headers)


def _holder(view: Endpoint, match_id: str | None) -> tuple[Account | None, bool]:
    """Who is asking, by `?ticket=` or else by token, and whether the ticket carries an invite."""
    ticket = view.text("ticket")
    return tokens.redeem(ticket, match_id) if ticket else (view.account, False)


class MatchStreamView(MatchReader):
    def get(self, request: Request, match_id: str) -> HttpResponse:
        account, invited = _holder(self, match_id)
        committed = prefetching.match(self.meta, match_id)
        match, listing = committed.match, committed.listing
        invite = listing.invite if invited else self.text("invite")
        caller = Caller(account.id, account.operator, invite) if account else Caller(invite=invite)
        access.require_visible(match, listing, caller)
        wanted = self.wanted(committed, caller)
        last_id = request.META.get("HTTP_LAST_EVENT_ID", "").strip()
        if match.over and last_id == f"{match.seq}.end":
            return HttpResponse(status=204)
        if last_id:
            after = whole_number("Last-Event-ID", last_id.removesuffix(".end"), most=match.seq)
        else:
            given = self.number("after", most=match.seq)
            after = match.seq if given is None else given
        reader = self.reader(account)
        if match.seq - after > CATCH_UP_PAGE:
            rates.REPLAY_SECONDS.require(reader)
        token = account.token if account else None
        following = caller, token, self.lang, Update(committed), wanted, after, reader
        if self.flag("chat") and account:
            last_line = self.number("chat_after")
            if last_line is None:
                last_line = lines.latest([match_id])[match_id]
            return _hand_over(request, ChatFollower(*following, last_line=last_line))
        return _hand_over(request, MatchFollower(*following))


class InboxStreamView(Endpoint):
    def get(self, request: Request) -> HttpResponse:
        account = _holder(self, None)[0] or self.signed_in()
        wanted = self.flag("invitations"), self.flag("rulings")
        follower = InboxFollower(Caller(account.id), account.token, self.lang, *wanted)
        return _hand_over(request, follower)


class MatchTicketsView(Endpoint):
    def post(self, request: Request, match_id: str) -> Response:
        account, caller = self.signed_in(), self.caller()
        self.body(Nothing)
        committed = prefetching.match(self.meta, match_id)
        access.require_visible(committed.match, committed.listing, caller)
        invited = access.is_welcome(
            committed.match, committed.listing, Caller(invite=caller.invite)
        )
        return Response(TicketIssued(tokens.issue_ticket(account, match_id, invited)), status=201)


class InboxTicketsView(Endpoint):
    def post(self, request: Request) -> Response:
        account = self.signed_in()
        self.body(Nothing)
        return Response(TicketIssued(tokens.issue_ticket(account, None)), status=201)
