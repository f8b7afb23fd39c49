"""G11 to G17: dice, the tunnel, flights, via hops and the world tour."""

from collections.abc import Iterator

from games.globalliance import board, events, figures
from games.globalliance.actions import (
    CheckIn,
    Decline,
    EnterTunnel,
    Fly,
    Hop,
    LeaveTunnel,
    Move,
    Roll,
)
from games.globalliance.board import RING, ROW, TERRITORY_OF, TUNNEL
from games.globalliance.frames import Moving, Throw
from games.globalliance.rules import salaries
from games.globalliance.rules.setup import three_dice
from games.globalliance.state import State
from games.kit import Choice, Dice, Event, OneOf, Template

ON_A_ZERO = range(1, figures.STEPS_ON_A_ZERO + 1)


def due_to_move(state: State, seat: int) -> int | None:
    """G14: a pawn on an airport. Else G13: the one overdue in the tunnel for longest."""
    overdue = []
    for number in state.seats[seat].pawns:
        pawn = state.characters[number]
        if pawn.square in state.edition.airports:
            return number
        if pawn.square == TUNNEL and state.round >= pawn.tunnel_round + figures.TUNNEL_TURNS:
            overdue.append((pawn.tunnel_round, number))
    return min(overdue)[1] if overdue else None


def roll_for(state: State, seat: int, pawn: int | None) -> Roll:
    return Roll(None if pawn == state.seats[seat].pioneer else pawn)


def departures(state: State, seat: int) -> Iterator[Choice]:
    """G12: any one pawn, unless one must move."""
    due, agents = due_to_move(state, seat), state.seats[seat].pawns[1:]
    yield roll_for(state, seat, due)
    if due is None and agents:
        yield Template(Roll(agents[0]), {"pawn": OneOf(agents)})
    elif due is not None and state.characters[due].square != TUNNEL:
        yield CheckIn()


def roll(state: State, seat: int, pawn: int | None, dice: Dice) -> Iterator[Event]:
    faces = three_dice(dice)
    throw: Throw = "plain" if len(set(faces)) > 1 else "triple" if faces[0] else "zero"
    yield events.DiceRolled(
        seat, state.seats[seat].pawns[0] if pawn is None else pawn, faces, throw
    )


def move_choices(state: State, seat: int) -> Iterator[Choice]:
    """G11: forwards; on a triple either way; on a zero 1 to 4 either way, or the same square."""
    move, here = state.pending[-1], state.here
    assert isinstance(move, Moving)
    lengths = ON_A_ZERO if move.throw == "zero" else (move.steps,)
    for steps in lengths:
        yield Move(steps)
    if move.throw != "plain":
        for steps in lengths:
            yield Move(-steps)
    if move.throw == "zero" and here not in state.edition.airports:  # G14
        yield Move(0)
    if not move.tunnelled:  # G13: in version 2, only with the last step.
        for steps in lengths:
            for to_exit in range(board.exit_of(here) - here, steps, ROW):
                if state.rules_version == 1 or to_exit == steps - 1:
                    yield EnterTunnel(board.along(here, to_exit), steps)


def tunnel_choices(state: State, seat: int) -> Iterator[Choice]:
    """G13: out by an entry hotel of another territory, forwards, 1 to 4 on a zero."""
    move = state.pending[-1]
    assert isinstance(move, Moving)
    left = TERRITORY_OF[state.characters[state.turn.pawn].tunnel_from]
    hotels = [entry for entry in board.ENTRIES if TERRITORY_OF[entry] != left]
    for steps in ON_A_ZERO if move.throw == "zero" else (move.steps,):
        yield Template(LeaveTunnel(hotels[0], steps), {"hotel": OneOf(hotels)})


def walk(state: State, seat: int, steps: int) -> Iterator[Event]:
    pawn, start = state.turn.pawn, state.here
    squares = board.path(start, steps)
    yield events.PawnWalked(seat, pawn, steps, squares[-1])
    yield from salaries.collect(state, squares, borders=abs((start % ROW + steps) // ROW))
    if state.characters[pawn].lap >= RING:  # G17
        yield events.WorldCircled(seat, pawn)
        yield events.Paid(board.BANK, seat, figures.WORLD_TOUR_BONUS, "world_tour")


def enter_tunnel(state: State, seat: int, move: EnterTunnel) -> Iterator[Event]:
    to_exit = (move.hotel - state.here) % RING
    if to_exit:
        yield from walk(state, seat, to_exit)
    yield events.TunnelEntered(seat, state.turn.pawn, move.hotel, move.steps - to_exit - 1)


def leave_tunnel(state: State, seat: int, move: LeaveTunnel) -> Iterator[Event]:
    yield events.TunnelLeft(seat, state.turn.pawn, move.hotel, move.steps - 1)
    yield from salaries.collect_on_landing(state, move.hotel)


def passenger(state: State, seat: int) -> tuple[int, int]:
    """The pawn that has checked in, and its airport."""
    pawn = due_to_move(state, seat)
    assert pawn is not None
    return pawn, state.characters[pawn].square


def flight_choices(state: State, seat: int) -> Iterator[Choice]:
    """G14: any square but an airport or the tunnel. Those of the airport's own row are free."""
    pawn, airport = passenger(state, seat)
    yield roll_for(state, seat, pawn)
    fares, cash = state.edition.fares[airport], state.ledger.cash[seat]
    squares = [square for square in state.edition.landings if fares[square] <= cash]
    yield Template(Fly(squares[0]), {"square": OneOf(squares)})


def fly(state: State, seat: int, square: int) -> Iterator[Event]:
    """G15: the fare goes to the bank of departure."""
    pawn, airport = passenger(state, seat)
    if fare := state.edition.fares[airport][square]:
        yield events.Paid(seat, board.alliance_of(airport), fare, "fare", square)
    yield events.PawnFlew(seat, pawn, airport, square)
    if square in state.holders:
        yield from salaries.collect_on_landing(state, square)


def twin(state: State) -> int | None:
    hotel = state.edition.hotels.get(state.here)
    return None if hotel is None else hotel.via


def offer_hop(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    """G16: from a via hotel to its twin, once a turn."""
    if twin(state) is not None and not state.turn.hopped:
        yield events.ChoiceOffered(seat, "via")


def via_choices(state: State, seat: int) -> Iterator[Choice]:
    yield Decline()
    yield Hop()


def hop(state: State, seat: int) -> Iterator[Event]:
    square = twin(state)
    assert square is not None
    yield events.PawnHopped(seat, state.turn.pawn, square)
    yield from salaries.collect(state, (square,))
