"""D15: the Casino."""

from games.american_dictator.actions import Stake
from games.american_dictator.events import Events, Paid, StakePlaced, WagerSettled
from games.american_dictator.frames import Wager
from games.american_dictator.rules.justice import roll
from games.american_dictator.state import TREASURY, State
from games.kit import Dice

TABLE_LIMIT = 1_000_000_000
"""Without one, a long run of doubled stakes could outgrow the log's integers."""


def highest_stake(state: State, seat: int) -> int:
    return min(state.ledger.cash[seat], TABLE_LIMIT)


def stake(state: State, seat: int, action: Stake, dice: Dice) -> Events:
    """The gambler rolls, then the player on their left."""
    yield StakePlaced(seat, state.opponents(seat)[0], action.amount)
    yield from roll(state, dice, seat, "gamble", then=roll_for_house)


def roll_for_house(state: State, dice: Dice) -> Events:
    return roll(state, dice, state.top(Wager).croupier, "house", then=settle_wager)


def settle_wager(state: State, dice: Dice) -> Events:
    """Higher or tied wins even money from the Treasury; lower loses the stake to it."""
    wager = state.top(Wager)
    assert wager.gamble is not None and wager.house is not None
    won = wager.gamble >= wager.house
    yield WagerSettled(wager.seat, wager.stake, wager.gamble, wager.house, won)
    if wager.stake and won:
        yield Paid(TREASURY, wager.seat, wager.stake, "casino")
    elif wager.stake:
        yield Paid(wager.seat, TREASURY, wager.stake, "casino")
