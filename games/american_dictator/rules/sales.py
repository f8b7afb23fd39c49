"""D20, D21: raising cash from the Treasury or by an offer."""

from games.american_dictator.actions import (
    Accept,
    Counter,
    Decline,
    Liquidate,
    Offer,
    SellCity,
    SellImprovement,
)
from games.american_dictator.events import (
    CitySold,
    CounterAccepted,
    CounterDeclined,
    Events,
    ImprovementSold,
    OfferAccepted,
    OfferCountered,
    OfferDeclined,
    OfferMade,
    Paid,
)
from games.american_dictator.frames import CounterOffer, Debt, Proposal
from games.american_dictator.rules.debts import must_raise
from games.american_dictator.rules.endings import check_cities
from games.american_dictator.state import STEP, TREASURY, State
from games.kit import Dice

MOST_DEALS = 3


def deals_left(state: State) -> int:
    """D21: three offers or auctions for the turn, and three for each debt."""
    return MOST_DEALS - (state.debt() or state.turn).deals


def lowest_price(state: State, city: str) -> int:
    """D21: the Treasury's price. In version 1, a seat that owes nothing may ask for less."""
    return state.edition.cities[city].price if state.rules_version > 1 or state.debt() else STEP


def highest_price(state: State) -> int:
    """An asking price needs some ceiling. This one is above what any buyer could pay."""
    return sum(state.ledger.cash) + state.edition.top_price


def sell_improvement(state: State, seat: int, action: SellImprovement, dice: Dice) -> Events:
    """D20: the top one, at half its cost."""
    city = state.edition.cities[action.city]
    yield ImprovementSold(seat, city.id, state.levels[city.id] - 1)
    yield Paid(TREASURY, seat, city.refund, "improvement_sale", city.id)


def sell_city(state: State, seat: int, action: SellCity, dice: Dice) -> Events:
    """D20: a bare city, at its price."""
    city = state.edition.cities[action.city]
    yield CitySold(seat, city.id, city.price)
    yield Paid(TREASURY, seat, city.price, "city_sale", city.id)


def liquidate(state: State, seat: int, action: Liquidate, dice: Dice) -> Events:
    """Improvements and then bare cities, cheapest first, and only as much as needed."""
    debt, cities = state.top(Debt), state.edition.cities
    while must_raise(state, debt):
        if improved := [city for city in state.holdings[seat] if state.levels[city]]:
            cheapest = min(improved, key=lambda city: cities[city].improvement_cost)
            yield from sell_improvement(state, seat, SellImprovement(cheapest), dice)
        else:
            cheapest = min(state.holdings[seat], key=lambda city: cities[city].price)
            yield from sell_city(state, seat, SellCity(cheapest), dice)


def offer(state: State, seat: int, action: Offer, dice: Dice) -> Events:
    yield OfferMade(seat, action.city, action.buyer, action.price)


def counter(state: State, seat: int, action: Counter, dice: Dice) -> Events:
    """D21: it takes the offer's place, so there is only one, and it uses up no deal."""
    deal = state.top(Proposal)
    yield OfferCountered(seat, deal.city, deal.seller, action.price)


def accept(state: State, seat: int, action: Accept, dice: Dice) -> Events:
    deal: Proposal | CounterOffer
    if state.owed()[1] == "counter":
        deal = state.top(CounterOffer)
        buyer, seller = deal.buyer, seat
        yield CounterAccepted(seat, deal.city, buyer, deal.price)
    else:
        deal = state.top(Proposal)
        buyer, seller = seat, deal.seller
        yield OfferAccepted(seat, deal.city, seller, deal.price)
    yield Paid(buyer, seller, deal.price, "offer", deal.city)
    yield from check_cities(state, buyer)


def decline(state: State, seat: int, action: Decline, dice: Dice) -> Events:
    if state.owed()[1] == "counter":
        reply = state.top(CounterOffer)
        yield CounterDeclined(seat, reply.city, reply.buyer, reply.price)
    else:
        deal = state.top(Proposal)
        yield OfferDeclined(seat, deal.city, deal.seller, deal.price)
