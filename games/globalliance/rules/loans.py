"""G42 to G44: loans, and charges that a seat can't pay."""

from collections.abc import Iterable, Iterator, Sequence

from games.globalliance import events
from games.globalliance.actions import Borrow, Repay, SellCheapest
from games.globalliance.board import BANK
from games.globalliance.figures import LOAN_STEP, MAX_LOANS, MILLION
from games.globalliance.frames import Bill, Debt, Step
from games.globalliance.rules import sales, shares, staff
from games.globalliance.state import State
from games.kit import Choice, Event, Range, Template


def credit(state: State, seat: int, cash: int) -> int:
    """G42: the most that the seat may borrow with this much cash in hand."""
    loans = state.seats[seat].loans
    most = min(cash, MAX_LOANS - loans) // LOAN_STEP * LOAN_STEP
    if most <= 0 or state.turn.borrowed:
        return 0
    # A loan adds as much to the assets as to the debts, so its size doesn't matter here.
    solvent = MILLION + loans <= state.ledger.cash[seat] + shares.value(state, seat)
    return most if solvent and staff.associates(state, seat) else 0


def borrowing(state: State, seat: int) -> Iterator[Choice]:
    if most := credit(state, seat, state.ledger.cash[seat]):
        yield Template(Borrow(LOAN_STEP), {"amount": Range(LOAN_STEP, most, LOAN_STEP)})


def borrow(seat: int, amount: int) -> Iterator[Event]:
    yield events.LoanTaken(seat, amount)
    yield events.Paid(BANK, seat, amount, "loan")


def repayments(state: State, seat: int) -> Iterator[Choice]:
    """G43: in steps of $100,000, or in full."""
    loans, cash = state.seats[seat].loans, state.ledger.cash[seat]
    if most := min(loans, cash) // LOAN_STEP * LOAN_STEP:
        yield Template(Repay(LOAN_STEP), {"amount": Range(LOAN_STEP, most, LOAN_STEP)})
    if most < loans <= cash:
        yield Repay(loans)


def repay(seat: int, amount: int) -> Iterator[Event]:
    yield events.LoanRepaid(seat, amount)
    yield events.Paid(seat, BANK, amount, "repayment")


def charge(state: State, seat: int, bills: Sequence[Bill], then: Step) -> Iterable[Event]:
    """Pay compulsory charges, or hold the turn at `then` while the seat raises the money."""
    if not shortfall(state, seat, bills):
        return _payments(seat, bills)
    if must_raise(state, seat, bills):
        return [events.CashRanShort(seat, tuple(bills), then)]
    return settle(state, seat, bills)


def shortfall(state: State, seat: int, bills: Sequence[Bill]) -> int:
    missing = -state.ledger.cash[seat]
    for bill in bills:
        missing += bill.amount
    return missing if missing > 0 else 0


def must_raise(state: State, seat: int, bills: Sequence[Bill]) -> bool:
    return bool(state.seats[seat].shares and shortfall(state, seat, bills))


def settle(state: State, seat: int, bills: Sequence[Bill]) -> Iterator[Event]:
    """G44: with no share left, the bank lends the rest."""
    if missing := shortfall(state, seat, bills):
        yield events.ShortfallLent(seat, missing)
        yield events.Paid(BANK, seat, missing, "loan")
    yield from _payments(seat, bills)


def _payments(seat: int, bills: Sequence[Bill]) -> Iterator[Event]:
    for bill in bills:
        if bill.amount:
            yield events.Paid(seat, bill.payee, bill.amount, bill.reason, bill.square, bill.card)


def debt_choices(state: State, seat: int) -> Iterator[Choice]:
    """G44: sell any share, even one bought this turn, or borrow."""
    yield from sales.choices(state, seat, state.seats[seat].shares)
    if len(cheapest_cover(state, seat)) > 1:
        yield SellCheapest()
    yield from borrowing(state, seat)


def cheapest_cover(state: State, seat: int) -> dict[int, int]:
    """Shares by hotel, from the lowest price up, until they cover the seat's debt or run out."""
    debt, held, hotels = state.pending[-1], state.seats[seat].shares, state.edition.hotels
    assert isinstance(debt, Debt)
    missing, cover = shortfall(state, seat, debt.bills), {}
    for hotel in sorted(held, key=lambda h: (hotels[h].price, held[h], h)):
        cover[hotel] = sales.needed(state, seat, hotel, missing)
        missing -= hotels[hotel].price * cover[hotel]
        if missing <= 0:
            break
    return cover


def sell_cheapest(state: State, seat: int) -> Iterator[Event]:
    for hotel, count in cheapest_cover(state, seat).items():
        yield from sales.sell(state, seat, hotel, count)
