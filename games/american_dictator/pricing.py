"""What the kit must know to price a choice: the one secret, and the debts."""

from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from games.american_dictator.actions import AuctionCity, Offer
from games.american_dictator.events import CardDrawn, Paid
from games.american_dictator.frames import Debt
from games.american_dictator.state import State
from games.kit import Action, Pricing


class DictatorPricing(Pricing):
    reveals = (CardDrawn,)

    def quick_copy(self, state: State, seat: int, action: Action) -> State | None:
        """Offers and auctions come by the dozen, and move nothing until somebody answers."""
        if type(action) not in (Offer, AuctionCity):
            return None
        return replace(state, turn=replace(state.turn), pending=state.pending[:])

    def settles(self, state: State, payment: Paid) -> bool:
        return payment.debt is not None

    def owed(self, state: State, seat: int) -> Mapping[Hashable, int]:
        return {
            (debt.payee, debt.reason, debt.city, debt.card): debt.amount
            for debt in state.pending
            if type(debt) is Debt and debt.seat == seat
        }
