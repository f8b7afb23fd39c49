"""G24, G28 to G32, G34: drawing, placing, repatriating, freeing and relocating characters."""

from collections.abc import Container, Iterator

from games.globalliance import board, events, figures
from games.globalliance.actions import Decline, Draw, MakeFreeAgent, Place, Relocate, Repatriate
from games.globalliance.board import TERRITORY_OF
from games.globalliance.components import Airport, FreeAgent, Hotel
from games.globalliance.frames import Placing
from games.globalliance.rules import endings, staff
from games.globalliance.state import State
from games.kit import Choice, Dice, Event, OneOf, Template

CHARACTER_SQUARES = (Hotel, Airport, FreeAgent)  # G5


def at_hand(state: State, seat: int) -> int | None:
    """G29, G33: the character to use at this stop: drawn, stolen, or the seat's own, resting."""
    frame = state.pending[-1]
    if isinstance(frame, Placing):
        return frame.character
    if state.turn.stolen is not None:
        return state.turn.stolen
    return state.resting[state.here] if staff.owner_on(state, state.here) == seat else None


def free_fares(state: State, seat: int, start: int) -> Container[int]:
    """G30: the territories reached for nothing, with a salaried associate at both ends."""
    staffed = staff.associates(state, seat)
    return staffed if TERRITORY_OF[start] in staffed else ()


def fare(state: State, seat: int, start: int, end: int) -> int:
    free = TERRITORY_OF[end] in free_fares(state, seat, start)
    return 0 if free else state.edition.fares[start][end]


def vacancies(state: State, start: int) -> Iterator[int]:
    """The nearest first. With 104 character squares for 72 characters, there is always one."""
    return (square for square in state.edition.nearest[start] if square not in state.resting)


def nearest_affordable(state: State, seat: int) -> int | None:
    here, cash = state.here, state.ledger.cash[seat]
    fares = state.edition.fares[here]
    for square in state.edition.nearest[here]:
        if square not in state.resting and (
            fares[square] <= cash or not fare(state, seat, here, square)
        ):
            return square
    return None


def may_draw(state: State, seat: int) -> bool:
    """G29: on a character square, with a vacant square that the seat can afford."""
    return (
        isinstance(state.edition.squares[state.here], CHARACTER_SQUARES)
        and state.turn.stolen is None
        and bool(state.pile)
        and nearest_affordable(state, seat) is not None
    )


def offer(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    if may_draw(state, seat) or (at_hand(state, seat) is not None and any(uses(state, seat))):
        yield events.ChoiceOffered(seat, "character")


def choices(state: State, seat: int) -> Iterator[Choice]:
    yield Decline()
    if may_draw(state, seat):
        yield Draw()
    yield from uses(state, seat)


def _reclaimable(state: State, seat: int) -> list[int]:
    """G28: the seat's hotels on which an outsider's character rests."""
    return [hotel for hotel in state.seats[seat].shares if staff.is_occupied(state, hotel)]


def uses(state: State, seat: int) -> Iterator[Choice]:
    """G29: staff a hotel, wait on a vacant square, go home (G31) or become a free agent (G34)."""
    number = at_hand(state, seat)
    if number is None:
        return
    edition, resting, here = state.edition, state.resting, state.here
    cash, fares, free = state.ledger.cash[seat], edition.fares[here], free_fares(state, seat, here)
    squares = [s for s in edition.character_squares if s not in resting]
    squares += _reclaimable(state, seat)
    squares = sorted([s for s in squares if fares[s] <= cash or TERRITORY_OF[s] in free])
    if squares:
        yield Template(Place(squares[0]), {"square": OneOf(squares)})

    role, origin = state.characters[number].role, edition.origins[number]
    associate = role == "resting" and here in state.seats[seat].shares
    if (
        origin != TERRITORY_OF[here]
        and (not associate or number == state.turn.stolen)
        and cash >= figures.REPATRIATION_FEE
        and (homes := [s for s in edition.character_squares_in[origin] if s not in resting])
    ):
        yield Template(Repatriate(homes[0]), {"square": OneOf(homes)})
    if role != "free_agent" and isinstance(edition.squares[here], FreeAgent):
        yield MakeFreeAgent()


def draw(state: State, seat: int) -> Iterator[Event]:
    yield events.CharacterDrawn(seat, state.pile[0], state.here)
    yield from endings.after_draw(state)


def use(state: State, seat: int, action: Place | Repatriate | MakeFreeAgent) -> Iterator[Event]:
    number, here = at_hand(state, seat), state.here
    assert number is not None
    match action:
        case Place(square):
            yield from place(state, seat, number, square)
        case Repatriate(square):  # G31
            fee, bonus = figures.REPATRIATION_FEE, figures.REPATRIATION_BONUS
            yield events.CharacterRepatriated(seat, number, square)
            yield events.Paid(seat, board.alliance_of(here), fee, "repatriation_fee", here)
            yield events.Paid(board.alliance_of(square), seat, bonus, "repatriation_bonus", square)
        case MakeFreeAgent():  # G34
            bonus_earned = _origin_bonus(state, seat, number, here)
            yield events.FreeAgentMade(seat, number, here)
            yield from bonus_earned


def place(state: State, seat: int, number: int, square: int) -> Iterator[Event]:
    """G30: sending a character costs the fare, paid to the bank of departure."""
    start, occupier = state.characters[number].square, state.resting.get(square)
    price, bonus = fare(state, seat, start, square), _origin_bonus(state, seat, number, square)
    yield events.CharacterPlaced(seat, number, square)
    if price:
        yield events.Paid(seat, board.alliance_of(start), price, "fare", square)
    yield from bonus
    yield from _displace(state, occupier)


def _origin_bonus(state: State, seat: int, number: int, end: int) -> list[Event]:
    """G32: for a character that is drawn in its own territory and stays there."""
    character, origin = state.characters[number], state.edition.origins[number]
    if character.role == "drawn" and TERRITORY_OF[character.square] == TERRITORY_OF[end] == origin:
        bank = board.alliance_of(end)
        return [events.Paid(bank, seat, figures.ORIGIN_BONUS, "origin_bonus", end)]
    return []


def _displace(state: State, number: int | None) -> Iterator[Event]:
    """G28: the one that was there goes to the nearest vacant character square."""
    if number is not None:
        occupier = state.characters[number]
        refuge = next(vacancies(state, occupier.square))
        yield events.CharacterDisplaced(occupier.seat, number, refuge)


def relocations(state: State, seat: int, territories: list[int]) -> Iterator[Choice]:
    """G24: within and between territories with a salaried associate, each character once."""
    resting, characters, moved = state.resting, state.characters, state.turn.relocated
    held = state.seats[seat].shares
    movers, squares = [], []
    for territory in territories:
        for square in state.edition.character_squares_in[territory]:
            if square not in resting:
                squares.append(square)
            elif characters[resting[square]].seat == seat:
                if resting[square] not in moved:
                    movers.append(resting[square])
            elif square in held and not staff.is_staffed(state, square):
                squares.append(square)
    if movers and squares:
        yield Template(
            Relocate(movers[0], squares[0]), {"character": OneOf(movers), "square": OneOf(squares)}
        )


def relocate(state: State, seat: int, number: int, square: int) -> Iterator[Event]:
    occupier = state.resting.get(square)
    yield events.CharacterRelocated(seat, number, square)
    yield from _displace(state, occupier)
