"""The forms that write: an operation on a match, and a ruling. What is final is previewed first."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from api.console.case import Case
from api.console.page import Page, SeeOther
from api.disputes.views import NewRuling
from api.http.endpoint import whole_number
from events.disputes import complaints
from events.disputes.complaints import Ruling
from events.disputes.models import Dispute
from events.engine import loading
from events.engine.results import Committed
from events.match import access
from events.match.access import Caller
from events.match.invalid import typed
from events.match.narration import voice_of
from events.match.refusal import Refusal
from events.oversight import operations, preview
from events.players import accounts, names

_NOT_CARRIED = ("csrfmiddlewaretoken", "seen")


class _CaseForm(Page):
    def come_back(self, refusal: Refusal, match_id: str, dispute: Dispute | None) -> HttpResponse:
        """The case as it now is, with the refusal and all that was typed."""
        case = Case(self, match_id, dispute and complaints.get(dispute.id, self.caller))
        return self.refuse("case.html", refusal, **case.context(), typed=self.request.POST)

    def confirm(self, match_id: str, effect: preview.RulingEffect, **context: Any) -> HttpResponse:
        match = loading.load_or_outline(match_id).match
        voice = voice_of(match, self.lang, names.by_seat(match))
        posted = self.request.POST
        return self.render(
            "confirm.html",
            effect=effect,
            rated=any(seat.before.rating_change is not None for seat in effect.seats),
            match_id=match_id,
            game=match.game.name,
            names=[voice.seat(seat) for seat in range(len(match.seats))],
            carried=[(name, posted[name]) for name in posted if name not in _NOT_CARRIED],
            **context,
        )


class _OperationPage(_CaseForm):
    operation: Callable[[str, Caller, int | None], Committed]

    def post(self, request: HttpRequest, match_id: str) -> HttpResponse:
        dispute_id = self.text("dispute")
        dispute = complaints.get(dispute_id, self.caller) if dispute_id else None
        try:
            self.operation(match_id, self.caller, self.number("seen"))
        except Refusal as refusal:
            return self.come_back(refusal, dispute.match if dispute else match_id, dispute)
        return SeeOther(
            f"/console/disputes/{dispute.id}" if dispute else f"/console/matches/{match_id}"
        )


class InspectPage(_OperationPage):
    operation = staticmethod(operations.inspect)


class PausePage(_OperationPage):
    operation = staticmethod(operations.pause)


class ResumePage(_OperationPage):
    operation = staticmethod(operations.resume)


class VoidPage(_OperationPage):
    operation = staticmethod(operations.void)


class VoidPreviewPage(_CaseForm):
    def post(self, request: HttpRequest, match_id: str) -> HttpResponse:
        found = loading.load_or_outline(match_id)
        access.require_operator(found.match, found.listing, self.caller)
        try:
            void = operations.Void(caller=self.caller, seen=self.number("seen"), match_id=match_id)
            return self.confirm(match_id, preview.effect(match_id, void), remedy="void")
        except Refusal as refusal:
            return self.come_back(refusal, match_id, None)


class _RulingForm(_CaseForm):
    def post(self, request: HttpRequest, dispute_id: str) -> HttpResponse:
        dispute = complaints.get(dispute_id, self.caller)
        try:
            return self.take(dispute)
        except Refusal as refusal:
            return self.come_back(refusal, dispute.match, dispute)

    def take(self, dispute: Dispute) -> HttpResponse:
        raise NotImplementedError

    def ruling(self, match_id: str) -> Ruling:
        form: dict[str, Any] = {
            name: self.text(name) for name in ("outcome", "remedy", "note") if self.text(name)
        }
        if form.get("remedy") == "amend":
            seats = range(len(loading.load(match_id).match.seats))
            form["standings"] = [self._standing(seat) for seat in seats]
        asked: NewRuling = typed(form | {"seen": self.number("seen")}, NewRuling)
        return asked.ruling()

    def _standing(self, seat: int) -> dict[str, int]:
        """A blank score stays as it is, and a blank rank follows the scores."""
        standing = {"seat": seat}
        if rank := self.number(f"rank-{seat}"):
            standing["rank"] = rank
        if score := self.text(f"score-{seat}").strip():
            size = whole_number(f"score-{seat}", score.removeprefix("-"))
            standing["score"] = -size if score.startswith("-") else size
        return standing


class RulingPreviewPage(_RulingForm):
    def take(self, dispute: Dispute) -> HttpResponse:
        """With `edit`, it goes back from the preview to the form."""
        if self.text("edit"):
            context = Case(self, dispute.match, dispute).context()
            return self.render("case.html", **context, typed=self.request.POST)
        ruling = self.ruling(dispute.match)
        effect = complaints.effect_of(dispute.id, self.caller, ruling)
        return self.confirm(
            dispute.match, effect, dispute=dispute, ruling=ruling, remedy=ruling.remedy
        )


class RulingPage(_RulingForm):
    def take(self, dispute: Dispute) -> HttpResponse:
        ruling = self.ruling(dispute.match)
        with accounts.writing_as(self.operator.id):
            complaints.rule(dispute.id, self.caller, ruling)
        return SeeOther(f"/console/disputes/{dispute.id}")
