"""D6, D8, D9: moving a pawn, and whether it passes Get Elected."""

from typing import Literal

from games.american_dictator.components import MoveBy, MoveTo
from games.american_dictator.events import Moved, Moved2
from games.american_dictator.state import State

MOVED = {1: Moved, 2: Moved2}
"""By rules version."""


def by_dice(state: State, seat: int, steps: int) -> Moved:
    there, passes = _walk(state, seat, steps)
    cause: Literal["double_one", "roll"] = "double_one" if steps == 2 else "roll"
    return MOVED[state.rules_version](seat, state.pawns[seat], there, cause, steps, passes)


def by_double_six(state: State, seat: int, square: int) -> Moved:
    """D8: a direct move passes nothing."""
    return MOVED[state.rules_version](seat, state.pawns[seat], square, "double_six")


def by_card(state: State, seat: int, card: MoveTo | MoveBy) -> Moved:
    """D9: in version 1 a card passes nothing. In version 2 it does, unless it leads On ICE."""
    there, passes = _walk(state, seat, state.steps(seat, card))
    passes = passes and state.rules_version > 1 and there != state.edition.ice
    steps = card.steps if isinstance(card, MoveBy) else None
    return MOVED[state.rules_version](seat, state.pawns[seat], there, "card", steps, passes)


def _walk(state: State, seat: int, steps: int) -> tuple[int, bool]:
    """The square reached, and whether Get Elected is passed on the way forward."""
    reach, lap = state.pawns[seat] + steps, len(state.edition.squares)
    return reach % lap, reach > lap
