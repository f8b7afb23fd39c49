"""D22: paying what is owed, or leaving the game."""

from collections.abc import Sequence

from games.american_dictator.events import DebtIncurred, Events, Paid, WentBankrupt
from games.american_dictator.frames import Debt
from games.american_dictator.rules.endings import check_survivors
from games.american_dictator.state import State
from games.kit import Account


def charge(
    state: State,
    transfers: Sequence[tuple[int, Account]],
    amount: int,
    reason: str,
    *,
    city: str | None = None,
    card: str | None = None,
    improvements: int | None = None,
) -> Events:
    """Each payer pays its payee in turn. One who is short holds up those that follow."""
    for done, (payer, payee) in enumerate(transfers, 1):
        if state.ledger.cash[payer] < amount:
            queued = tuple(transfers[done:])
            yield DebtIncurred(payer, payee, amount, reason, city, card, improvements, queued)
            return
        yield Paid(payer, payee, amount, reason, city, card, improvements)


def must_raise(state: State, debt: Debt) -> bool:
    """Nobody leaves while they have a city: a rival might pay enough for it."""
    return state.ledger.cash[debt.seat] < debt.amount and bool(state.holdings[debt.seat])


def settle(state: State, debt: Debt) -> Events:
    """Pay in full or, with nothing left to sell, pay what there is and leave."""
    paid = min(debt.amount, state.ledger.cash[debt.seat])
    if paid:
        why = debt.reason, debt.city, debt.card, debt.improvements
        yield Paid(debt.seat, debt.payee, paid, *why, debt.amount)
    if paid < debt.amount:
        yield WentBankrupt(debt.seat, debt.payee, debt.amount - paid)
        yield from check_survivors(state)
