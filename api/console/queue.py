"""The pages that lead to a case: the queue, the flagged matches and the search."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse

from api.console.page import Page, SeeOther
from api.http.problems import not_found
from events.disputes import complaints
from events.disputes.models import Dispute
from events.engine import loading
from events.match.narration import voice_of
from events.match.state import Match
from events.players import names
from events.players.models import Player
from events.storage import flags
from events.storage.models import ListingRow, MatchRow, SeatRow
from games.kit import Catalog

_ = Catalog(__file__)

ROWS = 25
QUEUES = {"open": _.context("disputes", "Open"), "upheld": _("Upheld"), "rejected": _("Rejected")}


class MatchListed(msgspec.Struct):
    id: str
    game: str
    status: str
    seq: int
    created_at: int
    private: bool
    seats: list[str]


class QueuePage(Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        status = self.text("status") if self.text("status") in QUEUES else "open"
        rows = complaints.visible(self.caller)
        counts = dict(rows.values_list("status").annotate(Count("id")))
        order = "created_at" if status == "open" else "-ruled_at"
        queue = Paginator(rows.filter(status=status).order_by(order, "id"), ROWS)
        page = queue.get_page(self.number("page"))
        flagged = Paginator(flags.flagged(), ROWS).get_page(self.number("flags"))
        stuck = {match.id: match for match in _listed((flag.match for flag in flagged), self.lang)}
        newest = MatchRow.objects.order_by("-created_at", "-id").values_list("id", flat=True)
        return self.render(
            "queue.html",
            status=status,
            counts=[(name, label, counts.get(name, 0)) for name, label in QUEUES.items()],
            page=page,
            disputes=_cases(page, self.lang),
            flagged=flagged,
            flags=[(flag, stuck.get(flag.match)) for flag in flagged],
            matches=_listed(newest[:8], self.lang),
        )


class SearchPage(Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        """An id, the start of a match's id, a pasted link, or a part of a name."""
        query = self.text("q").strip()[:200]
        wanted = query.partition("/matches/")[2].partition("?")[0].partition("/")[0] or query
        if ListingRow.objects.filter(match=wanted).exists():
            return SeeOther(f"/console/matches/{wanted}")
        if complaints.visible(self.caller).filter(id=wanted).exists():
            return SeeOther(f"/console/disputes/{wanted}")
        if not (key := names.key(query)):
            return SeeOther("/console/")
        exact = Player.objects.filter(Q(name_key=key) | Q(id=query))
        alike = Player.objects.filter(name_key__contains=key).exclude(name_key=key)
        begun = MatchRow.objects.filter(id__startswith=wanted).order_by("-id")
        return self.render(
            "search.html",
            query=query,
            most=ROWS,
            players=[*exact, *alike.order_by("name_key")[:ROWS]][:ROWS],
            matches=_listed(begun.values_list("id", flat=True)[:ROWS], self.lang),
        )


class PlayerPage(Page):
    def get(self, request: HttpRequest, player_id: str) -> HttpResponse:
        player = Player.objects.filter(id=player_id).first()
        if player is None:
            raise not_found(_("There is no such player."))
        seats = SeatRow.objects.filter(player=player_id).order_by("-created_at", "-match")
        page = Paginator(seats, ROWS).get_page(self.number("page"))
        filed = complaints.visible(self.caller).filter(player=player_id).order_by("-created_at")
        return self.render(
            "player.html",
            player=player,
            page=page,
            matches=_listed((seat.match for seat in page), self.lang),
            disputes=_cases(filed[:ROWS], self.lang),
        )


def _cases(rows: Iterable[Dispute], lang: str) -> list[dict[str, Any]]:
    found = list(rows)
    named = names.look_up({dispute.player for dispute in found})
    matches = {match.id: match for match in _listed({dispute.match for dispute in found}, lang)}
    return [{"dispute": d, "name": named[d.player], "match": matches.get(d.match)} for d in found]


def _listed(match_ids: Iterable[str], lang: str) -> list[MatchListed]:
    found = loading.load_many(list(match_ids))
    named = names.look_up({s.player for o in found for s in o.match.seats if s.player})
    return [
        MatchListed(
            id=(match := outcome.match).id,
            game=match.game.name,
            status=match.status,
            seq=match.seq,
            created_at=match.created_at,
            private=outcome.listing.invite is not None,
            seats=_seat_names(match, named, lang),
        )
        for outcome in found
    ]


def _seat_names(match: Match, named: dict[str, str | None], lang: str) -> list[str]:
    voice = voice_of(match, lang, [named.get(seat.player or "") for seat in match.seats])
    return [voice.seat(seat) for seat in range(len(match.seats))]
