"""G20, G25, G28: who staffs a hotel, and the territories that follow from it."""

from games.globalliance import figures
from games.globalliance.board import HOTELS_IN, TERRITORY_OF
from games.globalliance.state import State


def owner_on(state: State, square: int) -> int | None:
    """The seat whose character rests on this square."""
    character = state.resting.get(square)
    return None if character is None else state.characters[character].seat


def is_staffed(state: State, hotel: int) -> bool:
    """G20: a character of one of its shareholders rests on it."""
    return hotel in state.holders and owner_on(state, hotel) in state.holders[hotel]


def is_protected(state: State, seat: int, hotel: int) -> bool:
    """G20: the seat has a double share there, and an associate on it."""
    return state.seats[seat].shares.get(hotel) == 2 and owner_on(state, hotel) == seat


def is_occupied(state: State, hotel: int) -> bool:
    """G28: a character rests there, and only other seats hold shares."""
    return hotel in state.holders and hotel in state.resting and not is_staffed(state, hotel)


def associates(state: State, seat: int) -> dict[int, int]:
    """How many salaried associates the seat has, in each territory where it has any."""
    counts: dict[int, int] = {}
    resting, characters = state.resting, state.characters
    for hotel in state.seats[seat].shares:
        if hotel in resting and characters[resting[hotel]].seat == seat:
            territory = TERRITORY_OF[hotel]
            counts[territory] = counts.get(territory, 0) + 1
    return counts


def territories(state: State, seat: int) -> list[int]:
    """G25: the home, and any territory with five or more salaried associates."""
    owner = state.seats[seat]
    own = [] if owner.home is None else [owner.home]
    if len(owner.shares) >= figures.ASSOCIATES_TO_CONQUER:
        for territory, count in sorted(associates(state, seat).items()):
            if count >= figures.ASSOCIATES_TO_CONQUER and territory != owner.home:
                own.append(territory)
    return own


def is_own_territory(state: State, seat: int, territory: int) -> bool:
    """G25, for one territory: quicker than listing them all."""
    owner = state.seats[seat]
    if territory == owner.home:
        return True
    held = owner.shares.keys() & HOTELS_IN[territory]
    return len(held) >= figures.ASSOCIATES_TO_CONQUER and territory in territories(state, seat)
