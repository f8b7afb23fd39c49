"""The pages about people: a player, a report, and a table's chat."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from api.console import lists
from api.console.lists import ROWS
from api.console.page import Page
from events.chat import lines
from events.disputes import complaints
from events.engine import loading
from events.lobby import caps
from events.log import ids, times
from events.match import access
from events.moderation import reports, sanctions
from events.moderation.models import Report
from events.players import accounts, names
from events.players.models import Player
from events.ratings import conduct
from events.storage.models import SeatRow
from games.kit import Catalog

_ = Catalog(__file__)

LINES_BEFORE, LINES_AFTER = 40, 10
"""How much of a table's chat a report's page shows, around the moment of the report."""
LINES_A_PAGE = 200

KINDS = {
    "rename": _("Rename"),
    "mute": _("Mute"),
    "suspend": _("Suspend"),
}
LENGTHS = {
    "1": _("An hour"),
    "24": _("A day"),
    "168": _("A week"),
    "720": _("30 days"),
    "": _("Until it is lifted"),
}
"""Of a sanction, by their hours."""


class PlayerPage(Page):
    def get(self, request: HttpRequest, player_id: str) -> HttpResponse:
        return self.render("player.html", **player_context(self, accounts.find(player_id)))


class ReportPage(Page):
    def get(self, request: HttpRequest, report_id: str) -> HttpResponse:
        report = reports.get(report_id, self.operator.id)
        return self.render("report.html", **report_context(self, report))


class ChatPage(Page):
    def get(self, request: HttpRequest, match_id: str) -> HttpResponse:
        found = loading.load_or_outline(match_id)
        access.require_operator(found.match, found.listing, self.caller)
        reports.require_chat_open_to_operators(match_id)
        chat = Paginator(lines.whole(match_id).select_related("player"), LINES_A_PAGE)
        page = chat.get_page(self.number("page"))
        return self.render("chat.html", match_id=match_id, game=found.match.game.name, page=page)


def player_context(page: Page, player: Player) -> dict[str, Any]:
    seats = SeatRow.objects.filter(player=player.id).order_by("-created_at", "-match")
    seats_page = Paginator(seats, ROWS).get_page(page.number("page"))
    filed = complaints.visible(page.caller).filter(player=player.id).order_by("-created_at")
    about = reports.visible(page.operator.id).filter(player=player).order_by("-created_at")
    return _record(player) | {
        "page": seats_page,
        "matches": lists.matches((seat.match for seat in seats_page), page.lang),
        "disputes": lists.disputes(filed[:ROWS], page.lang),
        "reports": lists.reports(about[:ROWS]),
    }


def report_context(page: Page, report: Report) -> dict[str, Any]:
    known = names.look_up(filter(None, [report.reporter, report.closed_by]))
    context = _record(report.player) | {
        "report": report,
        "reporter": known[report.reporter],
        "closer": known.get(report.closed_by or ""),
        "report_count": reports.visible(page.operator.id).filter(player=report.player).count(),
        "matches": lists.matches(filter(None, [report.match]), page.lang),
    }
    if report.match and reports.chat_is_open_to_operators(report.match):
        chat = lines.whole(report.match).select_related("player")
        context |= {
            "chat_is_open": True,
            "before": list(chat.filter(at__lte=report.created_at).reverse()[:LINES_BEFORE])[::-1],
            "after": chat.filter(at__gt=report.created_at)[:LINES_AFTER],
        }
    return context


def _record(player: Player) -> dict[str, Any]:
    """A player's conduct and sanctions, and what the form for a new one needs."""
    given, now = list(sanctions.of(player.id)), times.now()
    in_force = set(sanctions.in_force(player.id).values_list("id", flat=True))
    known = names.look_up(filter(None, (who for s in given for who in (s.operator, s.lifted_by))))
    suspended = player.suspended_until > now
    return {
        "player": player,
        "bot": ids.is_bot(player.id),
        "app": names.read_app(player.id),
        "muted": player.muted_until > now,
        "suspended": suspended,
        "stalled": _without_a_clock(player.id) if suspended else [],
        "conduct": conduct.of_player(player.id),
        "sanctions": [
            (s, s.id in in_force, known[s.operator], known.get(s.lifted_by or "")) for s in given
        ],
        "kinds": KINDS,
        "lengths": LENGTHS,
        "longest_reason": sanctions.LONGEST_REASON,
        "form_key": ids.new_id(),
    }


def _without_a_clock(player: str) -> list[str]:
    """The matches in play in which no timeout will ever move for this player."""
    live = [found.match for found in loading.load_many(sorted(caps.live_matches(player)))]
    return [
        match.id
        for match in live
        if match.turn_seconds is None
        and any(seat.player == player and seat.control == "player" for seat in match.seats)
    ]
