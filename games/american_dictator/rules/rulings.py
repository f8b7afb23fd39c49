"""D19: what follows when the Justice's holder overrules, or doesn't."""

from games.american_dictator.actions import Overrule, PassUnlessHit, PassUntilTurn, WatchAll
from games.american_dictator.events import Events, Overruled, Upheld, UpheldUnlessHit, WatchResumed
from games.american_dictator.frames import Review
from games.american_dictator.rules import casino, conquest, turns
from games.american_dictator.rules.cards import apply_card
from games.american_dictator.rules.justice import RollEffect, roll
from games.american_dictator.state import State
from games.kit import Action, Dice

EFFECTS: dict[str, RollEffect] = {
    "move": turns.move,
    "escape": turns.escape,
    "attack": conquest.defend,
    "defence": conquest.resolve_duel,
    "gamble": casino.roll_for_house,
    "house": casino.settle_wager,
}


def uphold(state: State, seat: int, action: Action, dice: Dice) -> Events:
    review = state.top(Review)
    if isinstance(action, PassUnlessHit):
        yield UpheldUnlessHit(seat)
    else:
        yield Upheld(seat, until_turn=isinstance(action, PassUntilTurn))
    if review.roll:
        yield from EFFECTS[review.roll.purpose](state, dice)
    elif review.card:
        yield from apply_card(state, dice, review.card)


def overrule(state: State, seat: int, action: Overrule, dice: Dice) -> Events:
    """A roll is rolled again, a card does nothing, and the Justice returns to the Court."""
    review = state.top(Review)
    if throw := review.roll:
        yield Overruled(seat, throw.seat, roll=throw.purpose)
        yield from roll(state, dice, throw.seat, throw.purpose, EFFECTS[throw.purpose], throw.sides)
    elif play := review.card:
        yield Overruled(seat, play.seat, card=play.card)


def watch_all(state: State, seat: int, action: WatchAll, dice: Dice) -> Events:
    yield WatchResumed(seat)
