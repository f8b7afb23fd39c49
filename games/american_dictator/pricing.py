"""What the kit must know to price a choice: the one secret, and the debts."""

from collections.abc import Hashable, Mapping

from games.american_dictator.events import CardDrawn
from games.american_dictator.frames import Debt
from games.american_dictator.state import State
from games.kit import Pricing


class DictatorPricing(Pricing):
    reveals = (CardDrawn,)

    def owed(self, state: State, seat: int) -> Mapping[Hashable, int]:
        return {
            (debt.payee, debt.reason, debt.city, debt.card): debt.amount
            for debt in state.pending
            if type(debt) is Debt and debt.seat == seat
        }
