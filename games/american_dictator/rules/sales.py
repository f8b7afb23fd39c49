"""D20, D21: raising cash from the Treasury or by an offer."""

from games.american_dictator.actions import (
    Accept,
    Decline,
    Liquidate,
    Offer,
    SellCity,
    SellImprovement,
)
from games.american_dictator.events import (
    CitySold,
    Events,
    ImprovementSold,
    OfferAccepted,
    OfferDeclined,
    OfferMade,
    Paid,
)
from games.american_dictator.frames import Debt, Proposal
from games.american_dictator.rules.debts import must_raise
from games.american_dictator.rules.endings import check_cities
from games.american_dictator.state import TREASURY, State
from games.kit import Dice

MOST_DEALS = 3


def deals_left(state: State) -> int:
    """D21: three offers or auctions for the turn, and three for each debt."""
    return MOST_DEALS - (state.debt() or state.turn).deals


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


def accept(state: State, seat: int, action: Accept, dice: Dice) -> Events:
    deal = state.top(Proposal)
    yield OfferAccepted(seat, deal.city, deal.seller, deal.price)
    yield Paid(seat, deal.seller, deal.price, "offer", deal.city)
    yield from check_cities(state, seat)


def decline(state: State, seat: int, action: Decline, dice: Dice) -> Events:
    deal = state.top(Proposal)
    yield OfferDeclined(seat, deal.city, deal.seller, deal.price)
