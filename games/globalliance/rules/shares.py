"""G18, G24, G26, G27: buying shares, from the bank or from a rival."""

from collections.abc import Iterable, Iterator

from games.globalliance import board, events, figures
from games.globalliance.actions import Buy, BuyOut, Sell
from games.globalliance.rules import endings, staff
from games.globalliance.state import State, Turn2
from games.kit import Choice, Event, OneOf, Template


def value(state: State, seat: int, hotels: Iterable[int] | None = None) -> int:
    """The seat's shares at their price: all of them, or those in these hotels."""
    held, prices = state.seats[seat].shares, state.edition.hotels
    return sum([prices[h].price * held.get(h, 0) for h in (held if hotels is None else hotels)])


def markers_left(state: State, seat: int) -> dict[int, int]:
    """G18: by size of holding, 12 for each of the seat's territories, less those in use."""
    supply = figures.MARKERS * len(staff.territories(state, seat))
    held = state.seats[seat].shares
    doubles = sum(held.values()) - len(held)
    return {1: supply - (len(held) - doubles), 2: supply - doubles}


def room(state: State, hotel: int) -> int:
    return figures.SHARES_IN_A_HOTEL - len(state.holders.get(hotel, ()))


def purchases(state: State, seat: int, hotels: Iterable[int]) -> Iterator[Choice]:
    """G18, G26: a single or a double, wherever there is room, a marker and the cash."""
    cash, held, markers = (
        state.ledger.cash[seat],
        state.seats[seat].shares,
        markers_left(state, seat),
    )
    prices, holders = state.edition.hotels, state.holders
    singles, doubles = [], []
    for hotel in hotels:
        price, taken = prices[hotel].price, len(holders.get(hotel, ()))
        if taken < 2 and price <= cash and markers[held.get(hotel, 0) + 1] > 0:
            singles.append(hotel)
        if not taken and 2 * price <= cash and markers[2] > 0:
            doubles.append(hotel)
    for shares, open_hotels in ((1, singles), (2, doubles)):
        if open_hotels:
            yield in_any(Buy(open_hotels[0], shares), open_hotels)


def in_any(action: Buy | BuyOut | Sell, hotels: list[int]) -> Choice:
    """The action, as a choice among these hotels."""
    return Template(action, {"hotel": OneOf(hotels)}) if len(hotels) > 1 else action


def buy(state: State, seat: int, purchase: Buy) -> Iterator[Event]:
    hotel, shares = purchase.hotel, purchase.shares
    yield events.SharesBought(seat, hotel, shares)
    yield events.Paid(seat, board.BANK, state.edition.hotels[hotel].price * shares, "share", hotel)
    yield from endings.after_purchase(state, seat)


def has_bought_from_afar(state: State) -> bool:
    """G24: before rolling, whether the one purchase is made. Version 2's buy-out doesn't count."""
    turn = state.turn
    return len(turn.bought) > (type(turn) is Turn2 and turn.bought_out)


def purchases_from_afar(state: State, seat: int, territories: list[int]) -> Iterator[Choice]:
    """G24: one purchase a turn, in the territories where the seat has a salaried associate."""
    if territories and not has_bought_from_afar(state):
        yield from purchases(state, seat, [h for t in territories for h in board.HOTELS_IN[t]])


def buy_outs(state: State, seat: int, territories: list[int]) -> Iterator[Choice]:
    """G27: in version 1 it is the G24 purchase. Version 2 allows one more, in any territory."""
    if type(turn := state.turn) is Turn2:
        if turn.bought_out:
            return
        territories = sorted({board.TERRITORY_OF[hotel] for hotel in state.seats[seat].shares})
    elif turn.bought:
        return
    targets: dict[int, list[int]] = {}
    for territory in territories:
        for hotel, seller in _holdings_for_sale(state, seat, board.HOTELS_IN[territory]):
            targets.setdefault(seller, []).append(hotel)
    for seller, hotels in sorted(targets.items()):
        yield in_any(BuyOut(hotels[0], seller), hotels)


def _holdings_for_sale(state: State, seat: int, hotels: tuple[int, ...]) -> list[tuple[int, int]]:
    """G27: with strictly the most share value in a territory, any rival's holding there."""
    holders = state.holders
    holdings = {(h, rival) for h in hotels if h in holders for rival in holders[h] if rival != seat}
    if not holdings:
        return []
    most = max(value(state, rival, hotels) for rival in {rival for _, rival in holdings})
    if value(state, seat, hotels) <= most:
        return []
    markers = markers_left(state, seat)
    return [
        (hotel, seller)
        for hotel, seller in sorted(holdings)
        if buy_out_price(state, hotel, seller) <= state.ledger.cash[seat]
        and markers[holders[hotel].count(seat) + holders[hotel].count(seller)] > 0
    ]


def buy_out_price(state: State, hotel: int, seller: int) -> int:
    """G27: the price plus one salary, per share."""
    card = state.edition.hotels[hotel]
    return (card.price + card.salary) * state.seats[seller].shares[hotel]


def buy_out(state: State, seat: int, hotel: int, seller: int) -> Iterator[Event]:
    price, shares = buy_out_price(state, hotel, seller), state.seats[seller].shares[hotel]
    associate = state.resting[hotel] if staff.owner_on(state, hotel) == seller else None
    yield events.SharesBoughtOut(seat, hotel, shares, seller, associate)
    yield events.Paid(seat, seller, price, "buy_out", hotel)
    yield from endings.after_purchase(state, seat)
