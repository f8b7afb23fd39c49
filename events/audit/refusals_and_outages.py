"""The evidence that is kept beside the log: refused actions and outages."""

import msgspec

from events.clocks.models import Outage
from events.log import times
from events.match.state import Match
from events.storage.models import RefusedAction
from games.kit import Json


class RefusalNoted(msgspec.Struct):
    seat: int
    arrived_at: str
    seq: int
    """The match's last event at that moment."""
    prompt: int | None
    """The prompt that the request named."""
    action: dict[str, Json] | None
    """Null if it was no action of the game."""
    code: str
    rule: str | None


class OutageNoted(msgspec.Struct):
    start: str = msgspec.field(name="from")
    end: str = msgspec.field(name="to")


def refusals(match: Match) -> list[RefusalNoted]:
    """In the order of their arrival."""
    return [
        RefusalNoted(
            row.seat,
            times.spell(row.arrived_at),
            row.seq,
            row.prompt,
            msgspec.json.decode(row.action),
            row.code,
            row.rule,
        )
        for row in RefusedAction.objects.filter(match=match.id).order_by("arrived_at", "id")
    ]


def outages(match: Match) -> list[OutageNoted]:
    """Those that fell between the match's opening and its end."""
    rows = Outage.objects.filter(end__gt=match.created_at).order_by("start")
    if match.ended_at or match.over:
        rows = rows.filter(start__lt=match.ended_at or match.at)
    return [OutageNoted(times.spell(row.start), times.spell(row.end)) for row in rows]
