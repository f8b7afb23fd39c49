"""D11, D14: buying a city and improving it."""

from games.american_dictator.actions import Build, Buy
from games.american_dictator.events import CityBought, Events, ImprovementBuilt, Paid
from games.american_dictator.frames import Purchase
from games.american_dictator.rules.endings import check_cities
from games.american_dictator.state import TREASURY, State
from games.kit import Dice


def buy(state: State, seat: int, action: Buy, dice: Dice) -> Events:
    city = state.edition.cities[state.top(Purchase).city]
    yield CityBought(seat, city.id, city.price)
    yield Paid(seat, TREASURY, city.price, "purchase", city.id)
    yield from check_cities(state, seat)


def build(state: State, seat: int, action: Build, dice: Dice) -> Events:
    city = state.edition.cities[action.city]
    yield ImprovementBuilt(seat, city.id, state.levels[city.id] + 1)
    yield Paid(seat, TREASURY, city.improvement_cost, "improvement", city.id)
