"""G21, G22, G28: what a pawn earns on its way, and G46: how that ages a pioneer."""

from collections.abc import Iterator, Sequence

from games.globalliance import board, events, figures
from games.globalliance.rules import endings, staff
from games.globalliance.state import State
from games.kit import Event


def earnings(state: State, seat: int, hotel: int, chains: bool) -> dict[int, int]:
    """What passing this square pays the seat, by the hotel that each sum is for."""
    holders, owner = state.holders.get(hotel), staff.owner_on(state, hotel)
    if not holders:
        return {}
    hotels = state.edition.hotels
    if seat not in holders:  # G28
        return {hotel: hotels[hotel].salary * len(holders)} if owner == seat else {}
    if owner not in holders:  # G20
        return {}
    chain = board.chain_of(hotel)
    paying = chain if chains and all(_runs_alone(state, seat, link) for link in chain) else (hotel,)
    return {link: hotels[link].salary * state.seats[seat].shares[link] for link in paying}


def _runs_alone(state: State, seat: int, hotel: int) -> bool:
    """G22: the hotel is staffed, and every share in it is this seat's."""
    return set(state.holders.get(hotel, ())) == {seat} and staff.is_staffed(state, hotel)


def collect(
    state: State, squares: Sequence[int], borders: int = 0, chains: bool = True
) -> Iterator[Event]:
    """Pay the salaries of these squares. They, and the borders crossed on foot, age a pioneer."""
    seat, payouts = state.turn.seat, 0
    for square in squares:
        if square in state.holders and (earned := earnings(state, seat, square, chains)):
            payouts += 1
            for hotel, amount in earned.items():
                if amount:
                    reason = "salary" if hotel == square else "chain_salary"
                    yield events.Paid(board.BANK, seat, amount, reason, hotel)
    if (borders or payouts) and state.turn.pawn == state.seats[seat].pioneer:
        months = state.seats[seat].months + figures.MONTHS_A_STEP * (borders + payouts)
        yield events.PioneerAged(seat, months)
        yield from endings.after_ageing(state, seat)


def collect_on_landing(state: State, square: int) -> Iterator[Event]:
    """G22: in version 2, arriving by air or out of the tunnel pays this hotel alone."""
    return collect(state, (square,), chains=state.rules_version == 1)
