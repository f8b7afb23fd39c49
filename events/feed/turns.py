"""Whose turn a change has brought, without their own doing."""

from events.match.records import ActionTaken, ActionUndone, MatchResumed
from events.storage.changes import Change


def newly_waiting(change: Change) -> list[int]:
    """The seats whose player now owes a decision that did not follow from their own action.

    A prompt is given once, and again if its match resumes from a pause. It runs no query.
    """
    match, after = change.match, change.after
    if match.status != "playing":
        return []
    resumed = not change.only_actions and any(
        isinstance(entry.data, MatchResumed) for entry in change.entries
    )
    return [
        seat
        for seat, waiting in match.waiting.items()
        if match.seats[seat].control == "player"
        and (resumed or (waiting.id > after and _opened_by(change, waiting.id) != seat))
    ]


def _opened_by(change: Change, prompt: int) -> int | None:
    """The seat whose player's own action or undo opened this prompt, if any did."""
    for entry in reversed(change.entries[: prompt - change.after]):
        match entry.data:
            case ActionTaken(by="player", seat=seat) | ActionUndone(seat=seat):
                return seat
            case ActionTaken():
                return None
    return None
