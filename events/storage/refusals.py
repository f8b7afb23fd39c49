"""Refused actions, kept beside the log as evidence."""

from events.match.refusal import Refusal
from events.match.state import Match
from events.models import RefusedAction
from events.storage import direct
from games.kit import Action
from games.kit.documents import canonical

KEPT_FOR_EACH_SEAT = 200
_LONGEST_ACTION = 500


def note(
    match: Match,
    seat: int,
    action: Action | None,
    prompt: int | None,
    refusal: Refusal,
    arrived_at: int,
) -> None:
    """`action` is None for what was no action of this game: free text is never kept."""
    text = canonical(action).decode()
    of_seat = RefusedAction.objects.filter(match=match.id, seat=seat)
    with direct.writing():
        RefusedAction.objects.create(
            match=match.id,
            seat=seat,
            arrived_at=arrived_at,
            seq=match.seq,
            prompt=prompt,
            action=text if len(text) <= _LONGEST_ACTION else "null",
            code=refusal.code,
            rule=refusal.rule,
        )
        of_seat.filter(id__in=of_seat.order_by("-id").values("id")[KEPT_FOR_EACH_SEAT:]).delete()
