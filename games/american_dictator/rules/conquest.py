"""D12, D13: another seat's city, fought for or paid for."""

from games.american_dictator.actions import Conquer, PayRent
from games.american_dictator.events import (
    CityConquered,
    CityDefended,
    ConquestAttempted,
    ConquestDeclined,
    Events,
)
from games.american_dictator.frames import Duel, Visit
from games.american_dictator.rules.debts import charge
from games.american_dictator.rules.endings import check_cities
from games.american_dictator.rules.justice import roll
from games.american_dictator.state import State
from games.kit import Dice

DEFENCE_BY_LEVEL = (6, 12, 12, 20)


def defence_die(state: State, city: str) -> int:
    """D13: by the city's improvements, but a d6 for an owner On ICE."""
    return 6 if state.on_ice[state.owners[city]] else DEFENCE_BY_LEVEL[state.levels[city]]


def conquer(state: State, seat: int, action: Conquer, dice: Dice) -> Events:
    return attack(state, dice, seat, state.top(Visit).city, free=False)


def pay_rent(state: State, seat: int, action: PayRent, dice: Dice) -> Events:
    city = state.top(Visit).city
    yield ConquestDeclined(seat, city)
    yield from _charge_rent(state, seat, city)


def attack(state: State, dice: Dice, seat: int, city: str, *, free: bool) -> Events:
    """D12: the attacker rolls one d6 first."""
    yield ConquestAttempted(seat, city, state.owners[city], free)
    yield from roll(state, dice, seat, "attack", then=defend)


def defend(state: State, dice: Dice) -> Events:
    duel = state.top(Duel)
    sides = defence_die(state, duel.city)
    return roll(state, dice, duel.defender, "defence", then=resolve_duel, sides=sides)


def resolve_duel(state: State, dice: Dice) -> Events:
    """D12: strictly higher takes the city; anything else pays the rent."""
    duel = state.top(Duel)
    assert duel.attack is not None and duel.defence is not None
    if duel.attack > duel.defence:
        yield CityConquered(duel.seat, duel.city, duel.defender, duel.attack, duel.defence)
        yield from check_cities(state, duel.seat)
    else:
        yield CityDefended(duel.defender, duel.city, duel.seat, duel.attack, duel.defence)
        if not duel.free:
            yield from _charge_rent(state, duel.seat, duel.city)


def _charge_rent(state: State, seat: int, city: str) -> Events:
    to_owner = [(seat, state.owners[city])]
    level = state.levels[city]
    return charge(state, to_owner, state.rent(city), "rent", city=city, improvements=level)
