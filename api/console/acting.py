"""The forms that write: an operation on a match, and a ruling."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from api.console.case import Case
from api.console.page import Page, SeeOther
from api.disputes.views import NewRuling
from api.http.endpoint import whole_number
from events.disputes import complaints
from events.engine import loading
from events.engine.results import Committed
from events.match.access import Caller
from events.match.invalid import typed
from events.match.refusal import Refusal
from events.oversight import operations
from events.players import accounts


class _OperationPage(Page):
    operation: Callable[[str, Caller], Committed]

    def post(self, request: HttpRequest, match_id: str) -> HttpResponse:
        back = f"/console/matches/{match_id}"
        if self.text("dispute"):
            back = f"/console/disputes/{complaints.get(self.text('dispute'), self.caller).id}"
        self.operation(match_id, self.caller)
        return SeeOther(back)


class InspectPage(_OperationPage):
    operation = staticmethod(operations.inspect)


class PausePage(_OperationPage):
    operation = staticmethod(operations.pause)


class ResumePage(_OperationPage):
    operation = staticmethod(operations.resume)


class VoidPage(_OperationPage):
    operation = staticmethod(operations.void)


class RulingPage(Page):
    def post(self, request: HttpRequest, dispute_id: str) -> HttpResponse:
        """A refused ruling comes back in its form, with what was typed."""
        match_id = complaints.get(dispute_id, self.caller).match
        try:
            asked = self._ruling(match_id)
            with accounts.writing_as(self.operator.id):
                complaints.rule(
                    dispute_id,
                    self.caller,
                    asked.outcome,
                    asked.remedy,
                    asked.note,
                    asked.standings,
                )
        except Refusal as refusal:
            case = Case(self, match_id, complaints.get(dispute_id, self.caller))
            return self.refuse("case.html", refusal, **case.context(), typed=request.POST)
        return SeeOther(f"/console/disputes/{dispute_id}")

    def _ruling(self, match_id: str) -> NewRuling:
        form: dict[str, Any] = {
            name: self.text(name) for name in ("outcome", "remedy", "note") if self.text(name)
        }
        if form.get("remedy") == "amend":
            seats = range(len(loading.load(match_id).match.seats))
            form["standings"] = [self._standing(seat) for seat in seats]
        return typed(form, NewRuling)

    def _standing(self, seat: int) -> dict[str, int | None]:
        standing = {"seat": seat, "rank": self.number(f"rank-{seat}")}
        if score := self.text(f"score-{seat}").strip():
            size = whole_number(f"score-{seat}", score.removeprefix("-"))
            standing["score"] = -size if score.startswith("-") else size
        return standing
