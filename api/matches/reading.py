"""The routes that read a match."""

import hashlib
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import addresses, conditional, paging, prefetching
from api.http.download import Download
from api.http.endpoint import Endpoint
from api.matches.audience import Audience
from events.engine.results import Committed
from events.limits import rates
from events.match import access
from events.match.access import Caller
from events.players.tokens import Account
from events.proof.exporting import Export
from events.storage import history
from games.kit import EVERYTHING, SPECTATOR, Viewer

MOST_EVENTS = 1000
MOST_VIEWS = 100


class MatchReader(Endpoint):
    """What the routes that read a match share."""

    def look(self, match_id: str) -> Audience:
        """The match as the caller may see it, or as `?as=` asks."""
        committed = prefetching.match(self.meta, match_id)
        caller = self.caller()
        return Audience(committed, caller, self.lang, self.wanted(committed, caller))

    def replaying(self, costly: bool = True) -> AbstractContextManager[None]:
        """Around a read that goes through the log: its time counts against the caller."""
        return rates.replaying(self.reader(self.account)) if costly else nullcontext()

    def reader(self, account: Account | None) -> str:
        """Whom a replay counts against: the player, or with no token the address."""
        return account.id if account else addresses.origin(self.meta)

    def wanted(self, committed: Committed, caller: Caller) -> Viewer | None:
        """The viewer that `?as=` names, if it is given."""
        if self.text("as") is None:
            return None
        # The gate comes first: the error below tells how many seats there are.
        access.viewer(committed.match, committed.listing, caller, SPECTATOR)
        seats = {str(seat): seat for seat in range(len(committed.match.seats))}
        viewers = {"all": EVERYTHING, "spectator": SPECTATOR} | seats
        return viewers[self.choice("as", list(viewers))]


class MatchView(MatchReader):
    def get(self, request: Request, match_id: str) -> HttpResponse:
        audience = self.look(match_id)
        seq = self.number("at", least=1, most=audience.current.seq) or audience.current.seq
        tag = _tag(audience, seq, audience.voice.names)
        headers = {"ETag": f"W/{tag}", "Vary": "Authorization, Accept-Language"}
        if unchanged := conditional.not_modified(self.meta, headers):
            return unchanged
        with self.replaying(seq < audience.current.seq):
            shown = audience.match_at(seq)
        names = [seat.player.name if seat.player else None for seat in shown.seats]
        if names != audience.voice.names:  # A seat has changed hands: the tag must not match.
            headers["ETag"] = f"W/{_tag(audience, seq, names)}"
        return Response(shown, headers=headers)


class EventsView(MatchReader):
    def get(self, request: Request, match_id: str) -> Response:
        audience = self.look(match_id)
        views, last = self.flag("views"), audience.current.seq
        most = MOST_VIEWS if views else MOST_EVENTS
        after = min(self.number("after") or 0, last)
        until = min(after + paging.page_size(self, most, most), last)
        entries = history.entries(audience.current, after, until)
        with self.replaying(views):
            seen = audience.events_with_views(entries) if views else audience.events(entries)
        return Response(paging.Page(seen, paging.link(self, after=until) if until < last else None))


class ExportView(MatchReader):
    def get(self, request: Request, match_id: str) -> Download:
        audience = self.look(match_id)
        with self.replaying():
            export = Export(audience.current, names=audience.voice.names)
            size = export.size()
        return Download(
            export.pieces(), size, f"turnlog-{match_id}.json", self.reader(self.account)
        )


def _tag(audience: Audience, seq: int, names: Sequence[str | None]) -> str:
    """A Match's ETag. It stands for every field but `now`."""
    facts = audience.current.hash, seq, audience.viewer, audience.voice.lang, names, audience.invite
    beside_the_log = audience.listing.rematch, sorted(audience.listing.admissions.items())
    digest = hashlib.sha256(msgspec.json.encode((facts, audience.can_undo(), beside_the_log)))
    return f'"{digest.hexdigest()[:24]}"'
