"""Money: each dollar moves between two named accounts, for a stated reason."""

from typing import Any

import msgspec

from games.kit.messages import Event
from games.kit.visibility import Public

Account = int | str
"""A seat, or the name of a bank."""


class Ledger(msgspec.Struct):
    """Balances that sum to zero: all the money in play is owed to a bank."""

    cash: list[int]
    banks: dict[str, int]

    @classmethod
    def open(cls, seats: int, *banks: str) -> "Ledger":
        return cls([0] * seats, dict.fromkeys(banks, 0))

    def move(self, payer: Account, payee: Account, amount: int) -> None:
        if isinstance(payer, int):
            self.cash[payer] -= amount
        else:
            self.banks[payer] -= amount
        if isinstance(payee, int):
            self.cash[payee] += amount
        else:
            self.banks[payee] += amount

    def check(self) -> None:
        """Money is conserved, and no seat's cash is negative."""
        assert sum(self.cash) + sum(self.banks.values()) == 0, f"money was made or lost: {self}"
        assert min(self.cash) >= 0, f"a seat's cash is negative: {self}"


class Payment(Event):
    """The only way that money moves. A game subclasses it, and keeps `state.ledger`.

    The audit builds each seat's statement from these events, whatever the game.
    """

    payer: Public[Account]
    payee: Public[Account]
    amount: Public[int]
    reason: Public[str]

    def apply(self, state: Any) -> None:
        state.ledger.move(self.payer, self.payee, self.amount)
