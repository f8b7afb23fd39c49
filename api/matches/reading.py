"""The routes that read a match."""

import hashlib
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import paging
from api.http.endpoint import Endpoint
from api.limits import addresses, rates
from api.matches.showing import Eyes
from events import access, pipeline
from events.access import Caller
from events.export import export
from events.pipeline import Outcome
from events.storage import history
from games.kit import EVERYTHING, SPECTATOR, Viewer

MOST_EVENTS = 1000
MOST_VIEWS = 100


class MatchReader(Endpoint):
    def look(self, match_id: str) -> Eyes:
        outcome = pipeline.load(match_id)
        caller = self.caller()
        return Eyes(outcome, caller, self.lang, self.wanted(outcome, caller))

    def replaying(self, costly: bool = True) -> AbstractContextManager[None]:
        """Around a read that goes through the log: its time counts against the caller."""
        who = self.account.id if self.account else addresses.origin(self.request.META)
        return rates.replaying(who) if costly else nullcontext()

    def wanted(self, outcome: Outcome, caller: Caller) -> Viewer | None:
        """`?as=`."""
        if self.text("as") is None:
            return None
        # The gate comes first: the error below tells how many seats there are.
        access.viewer(outcome.match, outcome.listing, caller, SPECTATOR)
        seats = {str(seat): seat for seat in range(len(outcome.match.seats))}
        viewers = {"all": EVERYTHING, "spectator": SPECTATOR} | seats
        return viewers[self.choice("as", list(viewers))]


class MatchView(MatchReader):
    def get(self, request: Request, match_id: str) -> HttpResponse:
        eyes = self.look(match_id)
        seq = self.number("at", least=1, most=eyes.current.seq) or eyes.current.seq
        tag = _tag(eyes, seq, eyes.voice.names)
        headers = {"ETag": f"W/{tag}", "Vary": "Authorization, Accept-Language"}
        if tag in request.META.get("HTTP_IF_NONE_MATCH", ""):
            return HttpResponse(status=304, headers=headers)
        with self.replaying(seq < eyes.current.seq):
            shown = eyes.match_at(seq)
        names = [seat.player.name if seat.player else None for seat in shown.seats]
        if names != eyes.voice.names:  # A seat was someone else's: the tag above must never match.
            headers["ETag"] = f"W/{_tag(eyes, seq, names)}"
        return Response(shown, headers=headers)


class EventsView(MatchReader):
    def get(self, request: Request, match_id: str) -> Response:
        eyes = self.look(match_id)
        views, last = self.flag("views"), eyes.current.seq
        most = MOST_VIEWS if views else MOST_EVENTS
        after = min(self.number("after") or 0, last)
        until = min(after + paging.page_size(self, most, most), last)
        entries = history.entries(eyes.current, after, until)
        with self.replaying(views):
            seen = eyes.events_with_views(entries) if views else eyes.events(entries)
        return Response(paging.Page(seen, paging.link(self, after=until) if until < last else None))


class ExportView(MatchReader):
    def get(self, request: Request, match_id: str) -> HttpResponse:
        eyes = self.look(match_id)
        with self.replaying():
            document = export(eyes.current, names=eyes.voice.names)
        headers = {"Content-Disposition": f'attachment; filename="turnlog-{match_id}.json"'}
        return HttpResponse(document, "application/json", headers=headers)


def _tag(eyes: Eyes, seq: int, names: Sequence[str | None]) -> str:
    """It stands for all of a Match but its `now`."""
    facts = eyes.current.hash, seq, eyes.viewer, eyes.voice.lang, names, eyes.invite
    digest = hashlib.sha256(msgspec.json.encode((facts, eyes.listing.rematch)))
    return f'"{digest.hexdigest()[:24]}"'
