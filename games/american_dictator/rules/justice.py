"""D18, D19: who holds the Justice, and which rolls and cards wait for their ruling."""

from collections.abc import Callable

from games.american_dictator.events import Events, JusticeTaken, Rolled
from games.american_dictator.frames import Play, Purpose, Throw
from games.american_dictator.rules.hits import card_hits, roll_hits
from games.american_dictator.state import State
from games.kit import D6, Dice

RollEffect = Callable[[State, Dice], Events]

FACES = {sides: tuple(range(1, sides + 1)) for sides in (6, 12, 20)}


def take_justice(state: State, seat: int) -> Events:
    """D18: from the Court, or from whoever holds it."""
    if state.justice != seat:
        yield JusticeTaken(seat, state.justice)


def roll(
    state: State, dice: Dice, seat: int, purpose: Purpose, then: RollEffect, sides: int = 6
) -> Events:
    """D19: a roll takes effect at once, unless the holder has a say."""
    faces: tuple[int, ...]
    if purpose in ("move", "escape"):
        faces = dice.roll(D6), dice.roll(D6)
    else:
        faces = (dice.roll(FACES[sides]),)
    judge = state.justice
    if judge is not None and state.quiet:
        judge = judge if roll_hits(state, judge, Throw(seat, purpose, sides, faces)) else None
    yield Rolled(seat, purpose, sides, faces, judge)
    if judge is None:
        yield from then(state, dice)


def judge_of(state: State, play: Play) -> int | None:
    """D19: the seat that is asked about a card. A quiet holder is asked only if it hits them."""
    holder = state.justice
    if holder is not None and state.quiet and not card_hits(state, holder, play):
        return None
    return holder
