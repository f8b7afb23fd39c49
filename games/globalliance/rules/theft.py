"""G33, G35: stealing characters, and who is safe from it."""

from collections.abc import Iterator

from games.globalliance import events
from games.globalliance.actions import Decline, Steal
from games.globalliance.board import TUNNEL
from games.globalliance.rules import staff
from games.globalliance.state import State
from games.kit import Choice, Dice, Event, OneOf, Template


def _agents_in_reach(state: State, thief: int) -> list[int]:
    """The rivals' free agents on this pawn's square, less those that are safe from it."""
    characters, origins = state.characters, state.edition.origins
    pawn = characters[thief]
    square = pawn.square
    if square == TUNNEL or square in state.edition.airports:
        return []
    found = []
    for rival, seat in enumerate(state.seats):
        for number in seat.pawns:
            agent = characters[number]
            if agent.square != square or rival == pawn.seat or agent.role == "pioneer":
                continue
            if staff.is_protected(state, rival, square):
                continue
            compatriot = pawn.role == "free_agent" and origins[thief] == origins[number]
            if agent.immunity is None or compatriot:  # G35
                found.append(number)
    return found


def prey(state: State, seat: int) -> list[int]:
    """G33: at a stop, an unprotected associate, a waiting character or a free agent."""
    here, found = state.here, _agents_in_reach(state, state.turn.pawn)
    owner = staff.owner_on(state, here)
    if owner is not None and owner != seat and not staff.is_protected(state, owner, here):
        found.append(state.resting[here])
    return found


def newcomers(state: State, seat: int) -> dict[int, int]:
    """G33: each free agent that arrived and didn't steal, with a pawn that was there first."""
    if state.turn.stolen is not None:
        return {}
    characters = state.characters
    return {
        number: thief
        for thief in state.seats[seat].pawns
        for number in _agents_in_reach(state, thief)
        if characters[number].exposed and characters[number].arrival > characters[thief].arrival
    }


def thefts(numbers: list[int]) -> Iterator[Choice]:
    if numbers:
        action = Steal(numbers[0])
        yield Template(action, {"character": OneOf(numbers)}) if len(numbers) > 1 else action


def offer(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    if prey(state, seat):
        yield events.ChoiceOffered(seat, "theft")


def choices(state: State, seat: int) -> Iterator[Choice]:
    yield Decline()
    yield from thefts(prey(state, seat))


def steal(state: State, seat: int, number: int, thief: int) -> Iterator[Event]:
    stolen = state.characters[number]
    yield events.CharacterStolen(seat, number, stolen.square, victim=stolen.seat, pawn=thief)
