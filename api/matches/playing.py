"""The routes that a player changes a match with, and the lobby that they find one in."""

from collections.abc import Callable
from typing import get_args

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import codec, paging
from api.http.endpoint import Endpoint
from api.matches import shapes
from api.matches.audience import Audience
from events.engine import pipeline
from events.engine.pipeline import Outcome
from events.limits import rates
from events.lobby import caps, search, tables
from events.match import access, seating
from events.match.access import Caller, is_welcome
from events.match.batch import Batch
from events.match.invalid import invalid, typed
from events.match.refusal import Refusal
from events.match.state import Status
from events.players import accounts, names
from events.storage.statements import IdempotencyKey
from games.kit import registry


def summaries(positions: list[search.Position], caller: Caller, lang: str) -> list[Audience]:
    found = pipeline.load_many([match_id for _, match_id in positions])
    names.look_up({seat.player for o in found for seat in o.match.seats if seat.player})
    return [Audience(o, caller, lang) for o in found if is_welcome(o.match, o.listing, caller)]


def _repeat_or(refusal: Refusal, once: IdempotencyKey | None) -> Outcome:
    """A limit never refuses the repeat of a request: the first may be what reached it."""
    if earlier := once and pipeline.recall(once):
        return earlier
    raise refusal


class MatchWriter(Endpoint):
    def answer(self, outcome: Outcome, *, joined: bool = False, status: int = 200) -> Response:
        if joined:
            accounts.require_not_erased(self.signed_in().id)
        # With the invite, because whoever has just left a private match is still shown it.
        caller = self.caller(outcome.listing.invite)
        shown = Audience(outcome, caller, self.lang).match()
        if joined:
            shown.receipt = tables.receipt(outcome)
        headers = {"Location": f"/api/v1/matches/{shown.id}"} if status == 201 else None
        return Response(shown, status, headers=headers)


class MatchesView(MatchWriter):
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
        shown = [
            audience.summary() for audience in summaries(found[:size], self.caller(), self.lang)
        ]
        following = paging.link_after(self, found[size - 1]) if len(found) > size else None
        return Response(paging.Page(shown, following))

    def post(self, request: Request) -> Response:
        account = self.signed_in()
        asked = self.body(shapes.NewMatch)
        once = self.once()
        outcome = once and pipeline.recall(once)
        if not outcome:
            try:
                caps.require_room_for_match(account.id)
                rates.NEW_MATCHES.spend(account.id)
            except Refusal as refusal:
                outcome = _repeat_or(refusal, once)
        if not outcome:
            outcome = tables.create(
                account.id,
                tables.agree(
                    asked.game, asked.seats, asked.turn_seconds, asked.options, asked.edition
                ),
                bots=asked.bots,
                private=asked.visibility == "private",
                join=asked.join,
                once=once,
            )
        return self.answer(outcome, joined=True, status=201)


class JoinView(MatchWriter):
    def post(self, request: Request, match_id: str) -> Response:
        account = self.signed_in()
        asked = self.body(shapes.Joining)
        rates.SEAT_CHANGES.spend(account.id)
        caps.require_room_for_match(account.id, match_id)
        outcome = tables.join(match_id, self.caller(asked.invite), asked.entropy)
        return self.answer(outcome, joined=True)


class _SeatView(MatchWriter):
    command: Callable[[Batch, int], None]

    def post(self, request: Request, match_id: str) -> Response:
        rates.SEAT_CHANGES.spend(self.signed_in().id)
        self.body(shapes.Nothing)
        return self.answer(tables.from_seat(match_id, self.caller(), self.command))


class LeaveView(_SeatView):
    command = staticmethod(seating.leave)


class ResignView(_SeatView):
    command = staticmethod(seating.resign)


class ReclaimView(_SeatView):
    command = staticmethod(seating.reclaim)


class RematchView(MatchWriter):
    def post(self, request: Request, match_id: str) -> Response:
        account = self.signed_in()
        self.body(shapes.Nothing)
        old = pipeline.load(match_id)
        access.require_seat(old.match, old.listing, self.caller())
        caps.require_room_for_match(account.id, old.listing.rematch)
        (rates.SEAT_CHANGES if old.listing.rematch else rates.NEW_MATCHES).spend(account.id)
        outcome, opened = tables.rematch(match_id, self.caller())
        return self.answer(outcome, joined=True, status=201 if opened else 200)


class ActionsView(Endpoint):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        account = self.signed_in()
        document = self.document()
        if isinstance(document, dict) and "action" not in document:
            example = '{"action": {"type": …}}'
            raise invalid("action", f"send {example}", f"envoyez {example}")
        asked: shapes.Acting = typed(document, shapes.Acting)
        caller, once = self.caller(), self.once()
        try:
            rates.ACTIONS.spend(account.id)
        except Refusal as refusal:
            outcome = _repeat_or(refusal, once)
        else:
            outcome = tables.act(match_id, caller, asked.action, asked.prompt, once)
        audience = Audience(outcome, caller, self.lang)
        acted = shapes.Acted(audience.match(), audience.latest_events(), tables.receipt(outcome))
        # Not DRF's Response, which is a template response and is rendered in a second pass.
        return HttpResponse(codec.encode(acted), "application/json", charset="utf-8")
