"""D18, D19: who holds the Justice, and which rolls and cards wait for their ruling."""

from collections.abc import Callable

from games.american_dictator.components import CollectFromEach, TakeJustice
from games.american_dictator.events import Events, JusticeTaken, Rolled
from games.american_dictator.frames import Duel, Play, Purpose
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
    judge = None if state.justice_quiet and not _defends(state) else state.justice
    yield Rolled(seat, purpose, sides, faces, judge)
    if judge is None:
        yield from then(state, dice)


def judge_of(state: State, play: Play) -> int | None:
    """D19: a holder who passed until their turn is still asked about a card that hits them."""
    return None if state.justice_quiet and not _is_hit(state, play) else state.justice


def _defends(state: State) -> bool:
    frame = state.pending[-1] if state.pending else None
    return isinstance(frame, Duel) and frame.defender == state.justice


def _is_hit(state: State, play: Play) -> bool:
    """A card hits its own player, and whoever stands to lose something by it."""
    return (
        state.justice in (play.seat, play.opponent)
        or (play.city is not None and state.owners[play.city] == state.justice)
        or isinstance(state.edition.cards[play.card], CollectFromEach | TakeJustice)
    )
