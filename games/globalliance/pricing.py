"""What the kit must know to price a choice: the secrets, the debts, and a quick copy."""

from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from games.globalliance import actions, events
from games.globalliance.frames import Debt
from games.globalliance.rules import moving
from games.globalliance.state import State
from games.kit import Action, Ledger, Pricing

_OWN_AFFAIRS = (
    *(actions.Place, actions.Repatriate, actions.Relocate, actions.Buy),
    *(actions.Sell, actions.Roll, actions.LeaveTunnel, actions.PickPioneer),
)
"""The actions that come by the dozen. None changes a rival's seat or character in place."""


class GloballiancePricing(Pricing):
    reveals = (events.CardDrawn, events.CharacterDrawn)
    harmless = (events.RolledOff, events.CharactersShuffled, events.LotteryDrawn)

    def owed(self, state: State, seat: int) -> Mapping[Hashable, int]:
        debt = state.pending[-1] if state.pending else None
        return {debt: debt.amount} if type(debt) is Debt and debt.seat == seat else {}

    def settles(self, state: State, payment: events.Paid) -> bool:
        return isinstance(payment.payer, int) and bool(self.owed(state, payment.payer))

    def quick_copy(self, state: State, seat: int, action: Action) -> State | None:
        """The play stops before a card or a character is drawn, so the piles are shared."""
        if type(action) is actions.Fly:
            return _copy_for_a_flight(state, seat)
        if not isinstance(action, _OWN_AFFAIRS):
            return None
        own, turn = state.seats[seat], state.turn
        seats, characters = state.seats.copy(), state.characters.copy()
        seats[seat] = replace(
            own, pawns=own.pawns.copy(), shares=own.shares.copy(), immunities=own.immunities.copy()
        )
        for pawn in own.pawns:
            characters[pawn] = replace(characters[pawn])
        return replace(
            state,
            ledger=Ledger(state.ledger.cash.copy(), state.ledger.banks.copy()),
            seats=seats,
            pile=state.pile.copy() if type(action) is actions.PickPioneer else state.pile,
            turn=replace(
                turn,
                bought=turn.bought.copy(),
                relocated=turn.relocated.copy(),
                fresh=turn.fresh.copy(),
            ),
            characters=characters,
            resting=state.resting.copy(),
            holders=state.holders.copy(),
            pending=state.pending.copy(),
        )


def _copy_for_a_flight(state: State, seat: int) -> State:
    """A flight has 160 destinations. It moves one pawn and cash, and a debt may force a sale."""
    copy, pawn = replace(state), moving.passenger(state, seat)[0]
    copy.ledger = Ledger(state.ledger.cash.copy(), state.ledger.banks.copy())
    copy.seats, copy.characters = state.seats.copy(), state.characters.copy()
    copy.holders = state.holders.copy()
    copy.characters[pawn] = replace(state.characters[pawn])
    own = copy.seats[seat] = replace(state.seats[seat])
    own.shares = own.shares.copy()
    turn = copy.turn = replace(state.turn)
    turn.fresh = turn.fresh.copy()
    return copy
