"""G7 to G10: the loans, the pioneers, the homes and the first shares."""

from collections.abc import Iterator, Sequence
from typing import Literal

from games.globalliance import board, events, figures
from games.globalliance.actions import Buy, PickHome, PickPioneer
from games.globalliance.frames import PickingHomes
from games.globalliance.rules import characters, shares
from games.globalliance.state import State
from games.kit import Account, Choice, Dice, Event, OneOf, Template


def open_table(state: State, dice: Dice) -> Iterator[Event]:
    """G7: each seat and each alliance bank is lent a million."""
    borrowers: list[Account] = [*range(len(state.seats)), *board.ALLIANCES]
    for borrower in borrowers:
        yield events.Paid(board.BANK, borrower, figures.MILLION, "first_million")
    yield events.CardsShuffled(tuple(dice.shuffled(state.deck)))
    yield events.ChoiceOffered(0, "pioneer")


def pioneer_choices(state: State, seat: int) -> Iterator[Choice]:
    free = sorted(state.pile)
    yield Template(PickPioneer(free[0]), {"character": OneOf(free)})


def pick_pioneer(state: State, seat: int, character: int) -> Iterator[Event]:
    """G8: any free character, in seat order."""
    yield events.PioneerPicked(seat, character)
    if seat + 1 < len(state.seats):
        yield events.ChoiceOffered(seat + 1, "pioneer")
    else:
        yield events.HomesOffered(tuple(range(len(state.seats))), attempt=1)


def free_homes(state: State) -> list[int]:
    kept = {seat.home for seat in state.seats}
    return [territory for territory in range(len(board.TERRITORIES)) if territory not in kept]


def still_picking(state: State) -> list[int]:
    return [n for n, seat in enumerate(state.seats) if seat.home is None and seat.pick is None]


def home_choices(state: State, seat: int) -> Iterator[Choice]:
    return map(PickHome, free_homes(state))


def pick_home(
    state: State, seat: int, territory: int, picking: PickingHomes, dice: Dice
) -> Iterator[Event]:
    """G9: on a clash the highest roll keeps the territory, and the others pick again."""
    yield events.HomePicked(seat, territory)
    if still_picking(state):
        return
    picks = tuple(seat.pick for seat in state.seats)
    yield events.PicksRevealed(picks)
    for picked in sorted({pick for pick in picks if pick is not None}):
        rivals = [rival for rival, pick in enumerate(picks) if pick == picked]
        yield from _roll_off(rivals, "home", dice)
        yield events.HomeSettled(rivals[0], picked)
    if homeless := still_picking(state):
        yield events.HomesOffered(tuple(homeless), picking.attempt + 1)
    else:
        yield from _decide_order(state, dice)


def _decide_order(state: State, dice: Dice) -> Iterator[Event]:
    yield events.CharactersShuffled(tuple(dice.shuffled(sorted(state.pile))))
    seats = range(len(state.seats))
    rivals = list(seats)
    yield from _roll_off(rivals, "first_turn", dice)
    first = rivals[0]
    yield events.OrderDecided((*seats[first:], *seats[:first]))
    yield events.ChoiceOffered(first, "first_share")


def _roll_off(
    rivals: list[int], prize: Literal["home", "first_turn"], dice: Dice
) -> Iterator[Event]:
    """Strike seats from `rivals` until one is left. Those tied for highest roll again."""
    while len(rivals) > 1:
        rolls = {}
        for seat in rivals:
            rolls[seat] = three_dice(dice)
            yield events.RolledOff(seat, rolls[seat], prize)
        highest = max(map(sum, rolls.values()))
        rivals[:] = [seat for seat in rivals if sum(rolls[seat]) == highest]


def three_dice(dice: Dice) -> tuple[int, int, int]:
    return dice.roll(figures.DIE), dice.roll(figures.DIE), dice.roll(figures.DIE)


def home_hotels(state: State, seat: int) -> Sequence[int]:
    home = state.seats[seat].home
    return () if home is None else board.HOTELS_IN[home]


def first_share_choices(state: State, seat: int) -> Iterator[Choice]:
    return shares.purchases(state, seat, home_hotels(state, seat))


def settle_in(state: State, seat: int, purchase: Buy) -> Iterator[Event]:
    """G10: a share at home, a drawn associate for it, and the pioneer on the same square."""
    hotel, pioneer, associate = purchase.hotel, state.seats[seat].pioneer, state.pile[0]
    assert pioneer is not None
    yield from shares.buy(state, seat, purchase)
    yield events.CharacterDrawn(seat, associate, hotel)
    yield from characters.place(state, seat, associate, hotel)
    yield events.PioneerPlaced(seat, pioneer, hotel)
    if seat == state.order[-1]:
        yield events.TurnStarted(state.order[0], round=1)
    else:
        yield events.ChoiceOffered((seat + 1) % len(state.seats), "first_share")
