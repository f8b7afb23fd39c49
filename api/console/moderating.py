"""The forms that moderate: giving a sanction, lifting one, and closing a report."""

from django.http import HttpRequest, HttpResponse

from api.console import people
from api.console.page import Page, SeeOther
from api.moderation.views import NewSanction
from events.log import times
from events.match.invalid import typed
from events.match.refusal import Refusal
from events.moderation import reports, sanctions
from events.players import accounts
from events.storage.changes import IdempotencyKey
from events.storage.models import IdempotencyRecord
from games.kit import Catalog

_ = Catalog(__file__)

_HOUR = 3600 * times.SECOND


class SanctionPage(Page):
    def post(self, request: HttpRequest, player_id: str) -> HttpResponse:
        """From a report's page, it also closes that report. If refused, the form comes back."""
        player, report_id = accounts.find(player_id), self.text("report")
        report = reports.get(report_id, self.operator.id) if report_id else None
        try:
            self._give(player_id)
        except Refusal as refusal:
            if report:
                template, context = "report.html", people.report_context(self, report)
            else:
                template, context = "player.html", people.player_context(self, player)
            return self.refuse(template, refusal, **context, typed=request.POST)
        if report:
            reports.close_with_repeats(report, self.operator.id)
        return SeeOther(f"/console/reports/{report.id}" if report else _page_of(player_id))

    def _give(self, player_id: str) -> None:
        """The form's own key makes a double click one sanction."""
        form = {name: self.text(name) for name in ("kind", "reason")}
        asked: NewSanction = typed(form, NewSanction)
        hours = self.number("hours")
        until = times.now() + hours * _HOUR if hours else None
        key = None
        if form_key := self.text("key"):
            key = IdempotencyKey.of(self.operator.id, form_key, [player_id, form, hours])
        seen = self.number("seen", least=0)
        if seen is not None and seen != len(sanctions.of(player_id)) and not _is_used(key):
            raise Refusal(
                "wrong_status",
                _("Nothing was done: this player has had another sanction since, listed above."),
            )
        sanctions.give(self.operator.id, player_id, asked.kind, asked.reason, until, key)


class LiftPage(Page):
    def post(self, request: HttpRequest, player_id: str, sanction_id: str) -> HttpResponse:
        sanctions.lift(self.operator.id, player_id, sanction_id)
        return SeeOther(_page_of(player_id))


class CloseReportPage(Page):
    def post(self, request: HttpRequest, report_id: str) -> HttpResponse:
        reports.close(reports.get(report_id, self.operator.id), self.operator.id)
        return SeeOther("/console/")


def _is_used(key: IdempotencyKey | None) -> bool:
    return key is not None and IdempotencyRecord.objects.filter(key=key.key).exists()


def _page_of(player_id: str) -> str:
    return f"/console/players/{player_id}"
