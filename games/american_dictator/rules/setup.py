"""D4, D5: starting cash, the deck and the first seat."""

from games.american_dictator.events import DeckShuffled, Events, Paid, Rolled, TurnStarted
from games.american_dictator.state import TREASURY, State
from games.kit import D6, Dice

STARTING_CASH = 3 * (5 + 10 + 20 + 50 + 100) + 2 * 500


def set_up(state: State, dice: Dice) -> Events:
    for seat in state.solvent:
        yield Paid(TREASURY, seat, STARTING_CASH, "starting_cash")
    yield DeckShuffled(len(state.edition.deck), tuple(dice.shuffled(state.edition.deck)))
    contenders = state.solvent
    while len(contenders) > 1:
        totals = {}
        for seat in contenders:
            faces = dice.roll(D6), dice.roll(D6)
            totals[seat] = sum(faces)
            yield Rolled(seat, "start", 6, faces)
        contenders = [seat for seat in contenders if totals[seat] == max(totals.values())]
    yield TurnStarted(contenders[0], 1)
