"""Writing notices, each in the transaction that causes it. An app's id is its outbox topic.

They hold ids alone. `reading` adds what a person or an app typed, which erasure must reach.
"""

from collections.abc import Iterator
from typing import Literal

from events.disputes.models import Dispute
from events.feed import turns
from events.log import ids, times
from events.match import records
from events.match.state import Match
from events.storage.changes import Change
from events.storage.models import Notice
from games.kit import Event, Json
from games.kit.documents import canonical

NoticeType = Literal[
    "match.started",
    "match.finished",
    "match.amended",
    "match.abandoned",
    "match.voided",
    "turn.waiting",
    "dispute.ruled",
    "player.erased",
]

_OF_EVENT: dict[type[Event], NoticeType] = {
    records.MatchStarted: "match.started",
    records.MatchScored: "match.finished",
    records.MatchAmended: "match.amended",
    records.MatchAbandoned: "match.abandoned",
    records.MatchVoided: "match.voided",
}


def of_change(change: Change) -> Iterator[tuple[str, Json]]:
    """The outbox writer: notices for the app that hosts the match, and those whose players sit."""
    match, listing = change.match, change.listing
    seated = [ids.app_of(seat.player) if seat.player else None for seat in match.seats]
    host = listing.creator if listing.creator and ids.is_app(listing.creator) else None
    if listing.imported or not (host or any(seated)):  # An import has another server's ids.
        return
    for entry in () if change.only_actions else change.entries:
        if kind := _OF_EVENT.get(type(entry.data)):
            data = _standings(match, entry.data)
            for app in filter(None, dict.fromkeys([host, *seated])):
                yield app, {"type": kind, "data": data, "hosted": app == host}
    for seat in turns.newly_waiting(change):
        if own := seated[seat]:
            deadline = times.spell_or_none(match.waiting[seat].deadline)
            data = {"player": match.seats[seat].player, "deadline": deadline}
            yield own, {"type": "turn.waiting", "data": data}


def dispute_ruled(dispute: Dispute) -> None:
    data = {"dispute": dispute.id, "outcome": dispute.status, "remedy": dispute.remedy}
    _tell_app_of(dispute.player, "dispute.ruled", dispute.match, data)


def player_erased(player: str, _name: str) -> None:
    _tell_app_of(player, "player.erased", "", {"player": player})


def _standings(match: Match, event: Event) -> dict[str, Json]:
    if not isinstance(event, records.MatchScored | records.MatchAmended):
        return {}
    return {
        "standings": [
            {
                "seat": each.seat,
                "rank": each.rank,
                "score": each.score,
                "sheet": each.sheet,
                "player": match.seats[each.seat].player,
            }
            for each in event.standings
        ]
    }


def _tell_app_of(player: str, kind: NoticeType, match_id: str, data: Json) -> None:
    if app := ids.app_of(player):
        stored = canonical({"type": kind, "data": data}).decode()
        Notice.objects.create(topic=app, match=match_id, seq=0, at=times.now(), data=stored)
