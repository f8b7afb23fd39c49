"""The rows of the console's lists: of matches, of disputes and of reports."""

from collections.abc import Iterable
from typing import Any

import msgspec

from events.disputes.models import Dispute
from events.engine import loading
from events.match.narration import voice_of
from events.match.state import Match
from events.moderation.models import Report
from events.players import names

ROWS = 25


class MatchListed(msgspec.Struct):
    id: str
    game: str
    status: str
    seq: int
    created_at: int
    private: bool
    seats: list[str]


def reports(rows: Iterable[Report]) -> list[dict[str, Any]]:
    found = list(rows)
    named = names.look_up({who for report in found for who in (report.player_id, report.reporter)})
    return [{"report": r, "name": named[r.player_id], "reporter": named[r.reporter]} for r in found]


def disputes(rows: Iterable[Dispute], lang: str) -> list[dict[str, Any]]:
    found = list(rows)
    named = names.look_up({dispute.player for dispute in found})
    listed = {match.id: match for match in matches({dispute.match for dispute in found}, lang)}
    return [{"dispute": d, "name": named[d.player], "match": listed.get(d.match)} for d in found]


def matches(match_ids: Iterable[str], lang: str) -> list[MatchListed]:
    found = loading.load_or_outline_many(list(match_ids))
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
