"""In a match with undo: keeping the match as it was before an action, and going back to it.

Only the last action has a checkpoint, in the match's snapshot, so an undo reads no earlier event.
"""

from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import Any

from msgspec.structs import replace

from events.match.state import Bar, Checkpoint, LastAction, Match, Reopened
from games.kit import Event, Game
from games.kit.messages import type_of
from games.kit.snapshots import freeze, thaw


@cache
def _undoable(game: Game[Any]) -> frozenset[str]:
    return frozenset(map(type_of, game.undoable))


def keep(match: Match, at: int, seat: int, by: str, action_type: str) -> None:
    """Call it just before an `action` event is applied."""
    assert match.undo
    last = match.undo.last = LastAction(match.seq + 1, seat)
    if by != "player":
        last.bar = "not_own"
    elif action_type not in _undoable(match.game):
        last.bar = "game"
    else:
        waiting = {number: replace(each, hash=b"") for number, each in match.waiting.items()}
        table, banks = freeze(match.table), copy(match.banks)
        last.before = Checkpoint(at, table, copy(match.seats[seat]), waiting, banks)


def review(match: Match, events: Iterable[Event]) -> None:
    """Bar the last action if the game says so of any of these events, which followed from it."""
    last = match.undo and match.undo.last
    if last and last.before and any(match.game.bars_undo(each, last.seat) for each in events):
        bar(match, "revealed")


def bar(match: Match, why: Bar) -> None:
    """From now on, the last action can't be taken back."""
    if match.undo and (last := match.undo.last) and last.before:
        last.bar, last.before = why, None


def go_back(match: Match, seq: int) -> None:
    """Put the table, the seat and the prompts back as they were before the action `seq`.

    Call it as `action.undone` is applied: the prompts that reopen take that event's `seq`.
    """
    undo = match.undo
    if not (undo and (last := undo.last) and last.seq == seq and (before := last.before)):
        raise ValueError(f"event {seq} is not an action that could be taken back")
    earlier = thaw(before.table, match.game.state_type, match.edition)
    for field in earlier.__struct_fields__:  # In place: a fold holds on to the table.
        setattr(match.table, field, getattr(earlier, field))
    match.seats[last.seat] = before.seat
    current, match.waiting = match.waiting, {}
    for seat, waiting in before.waiting.items():
        if seat in current and current[seat].id == waiting.id:
            match.waiting[seat] = current[seat]  # It stayed open, and its clock ran on.
            continue
        undos = undo.count(seat, waiting.id) + (seat == last.seat)
        waiting.id = match.seq + 1
        undo.reopened[seat] = Reopened(waiting.id, undos)
        if seat != last.seat:  # The action withdrew it, so its seat could not use the interval.
            waiting.since = match.at
            if waiting.deadline is not None:
                waiting.deadline += match.at - before.at
        if match.banks and before.banks:
            match.banks[seat] = before.banks[seat]
        match.waiting[seat] = waiting
    bar(match, "undone")
