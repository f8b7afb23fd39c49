"""The law of undo: an action that can be taken back teaches its seat nothing."""

import random
from collections.abc import Sequence
from typing import Any

from games.kit.dice import QuickDice
from games.kit.harness import secrecy
from games.kit.harness.verdict import require, require_same
from games.kit.messages import Action, type_of
from games.kit.table import Table, play
from games.kit.undoing import WatchedDice

DISGUISES = 3
"""How many other arrangements of the secrets are tried."""


def check_undoable(
    table: Table[Any], seat: int, actions: Sequence[Action], rng: random.Random
) -> None:
    """Whatever the secrets are, the seat is sent the same, and may undo the action all the same."""
    undoable = set(map(type_of, table.game.undoable))
    for action in actions:
        if type_of(action) not in undoable:
            continue
        shown = _shown_if_undoable(table, table.copy_state(), seat, action)
        for _ in range(DISGUISES if shown else 1):
            disguised = table.copy_state()
            table.game.disguise(disguised, seat, rng)
            other = _shown_if_undoable(table, disguised, seat, action)
            require_same(shown, other, f"{action!r} can be undone, and shows seat {seat} a secret")


def _shown_if_undoable(
    table: Table[Any], state: Any, seat: int, action: Action
) -> dict[str, Any] | None:
    """Play the action. Gives all that its seat is then sent, or None if it can't be undone."""
    game, dice = table.game, WatchedDice(QuickDice())
    events = play(game, state, seat, action, dice)
    if game.ending(state) or any(game.bars_undo(event, seat) for event in events):
        return None
    require(not dice.used, "an action draws dice, and none of its events bars an undo", action)
    return {"events": secrecy.told_to(table, events, seat), **secrecy.sent_to(table, state, seat)}
