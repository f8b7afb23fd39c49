"""D23–D25: the three endings, and the ranking."""

import msgspec

from games.american_dictator.events import Events, GameEnded
from games.american_dictator.state import State
from games.kit import Standing, ranked

TARGETS = {2: 13, 3: 10, 4: 10, 5: 8, 6: 8}


class Sheet(msgspec.Struct, frozen=True):
    """What a seat ended with. Its score is `cities`, and `net_worth` breaks ties."""

    cities: int
    cash: int
    city_value: int
    improvement_value: int
    net_worth: int
    bankrupt: int | None
    """1 for the first seat to go bankrupt, 2 for the second, and so on."""


def target(state: State) -> int | None:
    """D23, D24: by the seats at the start, and none in the long game."""
    return None if state.options.long_game else TARGETS[len(state.pawns)]


def one_short(state: State, seat: int) -> bool:
    """Whether one more city would win the match for this seat."""
    return len(state.holdings[seat]) + 1 == target(state)


def check_cities(state: State, seat: int) -> Events:
    """D23: a seat wins the moment it has enough cities."""
    needed = target(state)
    if needed is not None and len(state.holdings[seat]) >= needed:
        yield GameEnded("cities", (seat,))


def check_survivors(state: State) -> Events:
    """D23: the last solvent seat wins."""
    if len(state.solvent) == 1:
        yield GameEnded("bankruptcy", tuple(state.solvent))


def reach_round_limit(state: State) -> GameEnded:
    return GameEnded("round_limit", tuple(s.seat for s in standings(state) if s.rank == 1))


def net_worth(state: State, seat: int) -> int:
    """A seat's cash, and all that the Treasury would pay for its cities and improvements."""
    return sheet(state, seat).net_worth


def sheet(state: State, seat: int) -> Sheet:
    cities = [state.edition.cities[city] for city in state.holdings[seat]]
    cash = state.ledger.cash[seat]
    prices = sum(city.price for city in cities)
    refunds = sum(city.refund * state.levels[city.id] for city in cities)
    out = state.bankrupt.index(seat) + 1 if seat in state.bankrupt else None
    return Sheet(len(cities), cash, prices, refunds, cash + prices + refunds, out)


def standings(state: State) -> list[Standing]:
    """D25: most cities, then net worth; bankrupt seats last, the earliest out lowest."""
    sheets = [sheet(state, seat) for seat in range(len(state.pawns))]
    ranks = ranked([(s.bankrupt is None, s.bankrupt or 0, s.cities, s.net_worth) for s in sheets])
    return [Standing(seat, ranks[seat], s.cities, s) for seat, s in enumerate(sheets)]
