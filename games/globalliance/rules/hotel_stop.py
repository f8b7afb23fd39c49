"""G19: stopping on a hotel, where a seat may buy instead of paying the stay."""

from collections.abc import Iterator

from games.globalliance import events
from games.globalliance.actions import Decline
from games.globalliance.rules import loans, sales, shares
from games.globalliance.state import State
from games.kit import Choice, Dice, Event


def offer(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    """Ask only a seat that could buy, if need be by selling and borrowing first."""
    hotel = state.edition.hotels.get(state.here)
    if hotel is None or not shares.room(state, hotel.number):
        return
    funds = state.ledger.cash[seat]
    if funds < hotel.price:
        funds += shares.value(state, seat, sales.sellable(state, seat))
        funds += loans.credit(state, seat, funds)
    if funds >= hotel.price:
        yield events.ChoiceOffered(seat, "purchase")


def choices(state: State, seat: int) -> Iterator[Choice]:
    yield Decline()
    yield from shares.purchases(state, seat, (state.here,))
    yield from sales.choices(state, seat)
    yield from loans.borrowing(state, seat)
