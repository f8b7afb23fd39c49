"""G19, G44: selling shares to the bank, at their price."""

from collections.abc import Iterable, Iterator

from games.globalliance import board, events
from games.globalliance.actions import Sell, SellShares
from games.globalliance.frames import Debt
from games.globalliance.rules.shares import in_any
from games.globalliance.state import State
from games.kit import Choice, Event, action_of


def sellable(state: State, seat: int) -> list[int]:
    """G19: the seat's hotels, less those that it bought into this turn."""
    bought = state.turn.bought
    return [hotel for hotel in state.seats[seat].shares if hotel not in bought]


def sale_of(state: State, hotel: int) -> Sell:
    """The sale that gives no number of shares, as this version of the rules spells it."""
    return Sell(hotel) if state.rules_version == 1 else SellShares(hotel)


def choices(state: State, seat: int, hotels: Iterable[int] | None = None) -> Iterator[Choice]:
    """A sale in any of these hotels, by default the sellable. Version 2 may say how many shares."""
    in_order = sorted(sellable(state, seat) if hotels is None else hotels)
    if not in_order:
        return
    yield in_any(sale_of(state, in_order[0]), in_order)
    if state.rules_version > 1:
        yield in_any(SellShares(in_order[0], 1), in_order)
        if doubles := [hotel for hotel in in_order if state.seats[seat].shares[hotel] == 2]:
            yield in_any(SellShares(doubles[0], 2), doubles)


def names_its_shares(choice: Choice) -> bool:
    action = action_of(choice)
    return type(action) is SellShares and action.shares is not None


def count(state: State, seat: int, sale: Sell) -> int:
    """How many shares this sale sells."""
    if isinstance(sale, SellShares) and sale.shares is not None:
        return sale.shares
    if isinstance(debt := state.pending[-1], Debt):
        return needed(state, seat, sale.hotel, debt.amount - state.ledger.cash[seat])
    return state.seats[seat].shares[sale.hotel]


def needed(state: State, seat: int, hotel: int, missing: int) -> int:
    """G44: how many of a holding's shares go toward a debt. Version 1 sells a double whole."""
    if state.rules_version > 1 and state.edition.hotels[hotel].price >= missing:
        return 1
    return state.seats[seat].shares[hotel]


def sell(state: State, seat: int, hotel: int, shares: int) -> Iterator[Event]:
    yield events.SharesSold(seat, hotel, shares)
    yield events.Paid(board.BANK, seat, state.edition.hotels[hotel].price * shares, "sale", hotel)
