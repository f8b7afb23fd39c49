"""The route that explains each payment of a seat."""

import msgspec
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import paging
from api.matches.reading import MatchReader
from events.audit import statements
from events.audit.findings import Findings
from events.audit.statements import StatementLine
from events.match import access
from events.match.invalid import invalid
from events.match.refusal import Refusal
from games.kit import Catalog

_ = Catalog(__file__)

MOST_LINES = 1000


class Statement(msgspec.Struct):
    """A seat's payments, the earliest first."""

    seat: int
    balance: int
    """Its cash now."""
    results: list[StatementLine]
    next: str | None = None


class StatementView(MatchReader):
    def get(self, request: Request, match_id: str) -> Response:
        audience = self.look(match_id)
        match, seat = audience.current, audience.viewer
        if self.text("as") is None:
            self.signed_in()
            seat = access.require_seat(match, audience.listing, self.caller())
        elif seat < 0:
            raise invalid("as", _("give a seat's number"))
        after, size = self.number("after") or 0, paging.page_size(self, MOST_LINES, MOST_LINES)
        with self.replaying():
            reading = Findings(match).reading()
            if not (match.over or statements.is_shown_to_its_seat(reading, seat)):
                raise Refusal("forbidden", _("This game hides some payments until the end."))
            lines = statements.lines_of(match, reading, seat, audience.voice, after, size)
        ledger = reading.ledgers[seat] if reading.ledgers else None
        statement = Statement(seat, ledger.balance if ledger else 0, lines)
        if ledger and lines and lines[-1].seq < ledger.lines[-1].seq:
            statement.next = paging.link(self, after=lines[-1].seq)
        return Response(statement)
