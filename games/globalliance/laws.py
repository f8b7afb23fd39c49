"""What holds after every action, and what a viewer can't tell apart."""

import random

from games.globalliance import figures
from games.globalliance.rules import cards, setup
from games.globalliance.state import State
from games.kit import EVERYTHING, Viewer


def check(state: State) -> None:
    state.ledger.check()
    _check_characters(state)
    _check_cards(state)
    held: dict[int, list[int]] = {}
    for number, seat in enumerate(state.seats):
        assert seat.loans >= 0, f"seat {number} repaid more than it owed"
        for hotel, count in seat.shares.items():
            held.setdefault(hotel, []).extend([number] * count)
    assert held == {hotel: sorted(seats) for hotel, seats in state.holders.items()}, (
        "seats and hotels disagree on who holds which share"
    )
    for hotel, seats in held.items():
        assert hotel in state.edition.hotels, f"square {hotel} has shares and is no hotel"
        assert 1 <= len(seats) <= figures.SHARES_IN_A_HOTEL, f"hotel {hotel} has shares {seats}"


def _check_characters(state: State) -> None:
    characters = state.characters
    unplaced = [s.pioneer for s in state.seats if s.pioneer is not None and not s.pawns]
    pawns = [pawn for seat in state.seats for pawn in seat.pawns]
    drawn = [number for number, character in characters.items() if character.role == "drawn"]
    on_board = [*pawns, *state.resting.values(), *drawn]
    assert sorted(state.pile + unplaced + on_board) == list(range(figures.CHARACTERS)), (
        "a character is in two places, or in none"
    )
    assert len(on_board) == len(characters), "a character on the board has no role"
    assert len(drawn) == sum(frame.kind == "place" for frame in state.pending), (
        "a drawn character was never placed"
    )
    for square, number in state.resting.items():
        assert (characters[number].square, characters[number].role) == (square, "resting")
    assert state.resting.keys() <= set(state.edition.character_squares), (
        "a character rests off the character squares"
    )
    for owner, seat in enumerate(state.seats):
        for pawn in seat.pawns:
            role = "pioneer" if pawn == seat.pioneer else "free_agent"
            assert (characters[pawn].seat, characters[pawn].role) == (owner, role)


def _check_cards(state: State) -> None:
    in_hand = [card for seat in state.seats for card in seat.immunities]
    placed = [c.immunity for c in state.characters.values() if c.immunity is not None]
    assert sorted(state.deck + state.discards + in_hand + placed) == list(
        range(figures.ALLIANCE_CARDS)
    ), "an Alliance card is in two places, or in none"
    assert min(cards.insurance_in_stock(state), *(s.insurance for s in state.seats)) >= 0, (
        "an insurance card came from nowhere"
    )


def disguise(state: State, viewer: Viewer, rng: random.Random) -> None:
    if viewer == EVERYTHING:
        return
    rng.shuffle(state.pile)
    rng.shuffle(state.deck)
    for number, seat in enumerate(state.seats):
        if seat.pick is not None and number != viewer:
            seat.pick = rng.choice(setup.free_homes(state))
