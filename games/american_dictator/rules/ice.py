"""D7, D17: who can be sent On ICE, and buying or pleading one's way out."""

from games.american_dictator.actions import PayBail, PlayPardon
from games.american_dictator.events import Events, Paid, PardonPlayed, Released
from games.american_dictator.frames import Play
from games.american_dictator.rules.justice import judge_of
from games.american_dictator.state import TREASURY, State
from games.kit import Dice

BAIL = 60


def detainable(state: State, seat: int) -> list[int]:
    """D7: the opponents who are not there already."""
    return [other for other in state.solvent if other != seat and not state.on_ice[other]]


def pay_bail(state: State, seat: int, action: PayBail, dice: Dice) -> Events:
    yield Paid(seat, TREASURY, BAIL, "bail")
    yield Released(seat, "bail")


def play_pardon(state: State, seat: int, action: PlayPardon, dice: Dice) -> Events:
    card = state.pardons[seat][0]
    judge = judge_of(state, Play(seat, card, from_hand=True))
    yield PardonPlayed(seat, card, judge)
    if judge is None:
        yield Released(seat, "pardon")
