"""The table as a frontend draws it."""

from typing import TypeVar

import msgspec

from games.american_dictator.frames import Pending, Pending2, Play, Throw
from games.american_dictator.rules.conquest import defence_die
from games.american_dictator.rules.endings import target
from games.american_dictator.rules.sales import deals_left
from games.american_dictator.state import Ending, Phase, State, State2
from games.kit import EVERYTHING, Viewer

V = TypeVar("V", bound="DictatorView")


class DictatorSeat(msgspec.Struct, gc=False):
    seat: int
    cash: int
    square: int
    cities: int
    net_worth: int
    on_ice: bool
    pardons: int
    bankrupt: bool


class Deed(msgspec.Struct, gc=False):
    """An owned city: its improvements, its rent, and the sides of the die that defends it."""

    owner: int
    level: int
    rent: int
    defence: int


class DictatorView(msgspec.Struct):
    round: int
    max_rounds: int
    target: int | None
    """The cities that win; None in the long game."""
    first: int | None
    turn: int | None
    phase: Phase
    deals_left: int
    seats: list[DictatorSeat]
    cities: dict[str, Deed]
    """By id. A city that is absent has no owner."""
    justice: int | None
    justice_quiet: bool
    last_roll: Throw | None
    last_card: Play | None
    pending: list[Pending]
    """What is under way, the innermost last."""
    deck_size: int
    discards: list[str]
    ending: Ending | None
    deck: list[str] | msgspec.UnsetType = msgspec.UNSET
    """D26: the top card first, and only for a viewer who sees everything."""


class DictatorView2(DictatorView):
    pending: list[Pending2]  # type: ignore[assignment]
    justice_unless_hit: bool = False
    """D19: the holder is asked only when hit, until they play `watch_all`."""


def view_2(state: State2, viewer: Viewer) -> DictatorView2:
    seen = view(state, viewer, DictatorView2)
    seen.justice_unless_hit = state.justice_unless_hit
    return seen


def view(state: State, viewer: Viewer, shape: type[V]) -> V:
    cities, levels = state.edition.cities, state.levels
    deeds, seats = {}, []
    for seat, held in enumerate(state.holdings):
        worth = cash = state.ledger.cash[seat]
        for name in held:
            city, level = cities[name], levels[name]
            worth += city.price + level * city.refund
            deeds[name] = Deed(seat, level, city.rents[level], defence_die(state, name))
        seats.append(
            DictatorSeat(
                seat=seat,
                cash=cash,
                square=state.pawns[seat],
                cities=len(held),
                net_worth=worth,
                on_ice=state.on_ice[seat],
                pardons=len(state.pardons[seat]),
                bankrupt=seat in state.bankrupt,
            )
        )
    return shape(
        round=state.round,
        max_rounds=state.options.max_rounds,
        target=target(state),
        first=state.first,
        turn=state.turn.seat if state.round and not state.ending else None,
        phase=state.turn.phase,
        deals_left=deals_left(state),
        seats=seats,
        cities=deeds,
        justice=state.justice,
        justice_quiet=state.justice_quiet,
        last_roll=state.last_roll,
        last_card=state.last_card,
        pending=state.pending[:],
        deck_size=len(state.deck),
        discards=state.discards[:],
        ending=state.ending,
        deck=state.deck[:] if viewer == EVERYTHING else msgspec.UNSET,
    )
