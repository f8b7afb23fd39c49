"""The command that takes a seat's last action back."""

from events.log import times
from events.match.batch import Batch
from events.match.records import ActionUndone
from events.match.refusal import Refusal, wrong_status
from events.match.state import Match
from games.kit import Catalog, Message

_ = Catalog(__file__)

MOST_UNDOS = 3
"""Of one decision, so that a log with undos is at most a few times longer than one without."""

_BARS = {
    "not_own": _("The last action was a timeout's or a bot's, and can't be taken back."),
    "game": _("This game doesn't let that action be taken back."),
    "revealed": _("That action drew dice or showed something hidden."),
    "resigned": _("A seat has resigned since."),
    "undone": _("Your last action has already been taken back."),
}


def take_back(batch: Batch, seat: int, seq: int) -> None:
    """Undo the action that is event `seq`. If that is the last thing done, it does nothing more."""
    match = batch.match
    last = match.undo and match.undo.last
    if last and (last.seat, last.seq, last.bar) == (seat, seq, "undone"):
        return
    if match.status == "paused":
        raise wrong_status(match)
    if why := _obstacle(match, seat, seq, batch.now):
        raise Refusal("cannot_undo", why)
    assert last and last.before
    deadline = last.before.waiting[seat].deadline
    batch.record(ActionUndone(seat, seq, times.spell_or_none(deadline)))
    match.hash_new_prompts()


def undoable(match: Match, seat: int, now: int) -> int | None:
    """The `seq` of the action that this seat could take back at this moment, if there is one."""
    last = match.undo and match.undo.last
    if not last or last.seat != seat or last.bar or match.mid_action:
        return None
    return None if _obstacle(match, seat, last.seq, now) else last.seq


def _obstacle(match: Match, seat: int, seq: int, now: int) -> Message | None:
    if match.undo is None:
        return _("This match was opened without `undo`.")
    last = match.undo.last
    if last is None:
        return _("Nobody has acted yet.")
    if match.status != "playing":
        return _("The match has ended.")
    if last.seat != seat:
        return _("The last action is another seat's.")
    if last.before is None:
        return _BARS[last.bar or "game"]
    if last.seq != seq:
        return _("Your last action is event {last}, not event {seq}.", last=last.seq, seq=seq)
    answered = last.before.waiting[seat]
    if match.undo.count(seat, answered.id) >= MOST_UNDOS:
        return _("You have already taken this decision back {most} times.", most=MOST_UNDOS)
    if answered.deadline is not None and answered.deadline <= now:
        return _("The time for that decision has run out.")
    return None
