"""The pages that lead to a case: the queues, the flagged matches and the search."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse

from api.console import lists
from api.console.lists import ROWS
from api.console.page import Page, SeeOther
from events.disputes import complaints
from events.log.ids import APP_PREFIX, is_app
from events.moderation import reports
from events.players import names, searching
from events.players.models import Player
from events.storage import flags
from events.storage.models import ListingRow, MatchRow
from games.kit import Catalog

_ = Catalog(__file__)

QUEUES = {"open": _.context("disputes", "Open"), "upheld": _("Upheld"), "rejected": _("Rejected")}


class QueuePage(Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        status = self.text("status") if self.text("status") in QUEUES else "open"
        rows = complaints.visible(self.caller)
        counts = dict(rows.values_list("status").annotate(Count("id")))
        order = "created_at" if status == "open" else "-ruled_at"
        queue = Paginator(rows.filter(status=status).order_by(order, "id"), ROWS)
        page = queue.get_page(self.number("page"))
        flagged = Paginator(flags.flagged(), ROWS).get_page(self.number("flags"))
        stuck = {
            match.id: match for match in lists.matches((flag.match for flag in flagged), self.lang)
        }
        halted = MatchRow.objects.filter(status="paused").order_by("created_at", "id")
        paused = Paginator(halted.values_list("id", flat=True), ROWS).get_page(
            self.number("paused")
        )
        newest = MatchRow.objects.order_by("-created_at", "-id").values_list("id", flat=True)
        return self.render(
            "queue.html",
            status=status,
            counts=[(name, label, counts.get(name, 0)) for name, label in QUEUES.items()],
            page=page,
            disputes=lists.disputes(page, self.lang),
            **self._reports(),
            paused_page=paused,
            paused=lists.matches(paused, self.lang),
            flagged=flagged,
            flags=[(flag, stuck.get(flag.match)) for flag in flagged],
            matches=lists.matches(newest[:8], self.lang),
        )

    def _reports(self) -> dict[str, Any]:
        closed, rows = self.text("reports") == "closed", reports.visible(self.operator.id)
        waiting = rows.filter(closed_at=None).order_by("created_at", "id")
        shown = rows.exclude(closed_at=None).order_by("-closed_at", "id") if closed else waiting
        page = Paginator(shown, ROWS).get_page(self.number("reports_page"))
        return {
            "closed": closed,
            "open_reports": waiting.count(),
            "reports": lists.reports(page),
            "reports_page": page,
        }


class SearchPage(Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        """An id, the start of a match's id, a pasted link, or a part of a name."""
        query = self.text("q").strip()[:200]
        wanted = query.partition("/matches/")[2].partition("?")[0].partition("/")[0] or query
        if ListingRow.objects.filter(match=wanted).exists():
            return SeeOther(f"/console/matches/{wanted}")
        if complaints.visible(self.caller).filter(id=wanted).exists():
            return SeeOther(f"/console/disputes/{wanted}")
        if reports.visible(self.operator.id).filter(id=wanted).exists():
            return SeeOther(f"/console/reports/{wanted}")
        if not (key := names.key(query)):
            return SeeOther("/console/")
        exact = Player.objects.filter(Q(name_key=key) | Q(id="" if is_app(query) else query))
        part = Q(name_key__contains=key) | Q(name_plain__contains=searching.plain(query) or key)
        alike = Player.objects.filter(part).exclude(Q(name_key=key) | Q(id__startswith=APP_PREFIX))
        begun = MatchRow.objects.filter(id__startswith=wanted).order_by("-id")
        return self.render(
            "search.html",
            query=query,
            most=ROWS,
            players=[*exact, *alike.order_by(Length("name_key"), "name_key")[:ROWS]][:ROWS],
            matches=lists.matches(begun.values_list("id", flat=True)[:ROWS], self.lang),
        )
