"""G35: when an immunity card may be placed, and on whom."""

from collections.abc import Iterator, Sequence

from games.globalliance import events
from games.globalliance.actions import Decline, PlaceImmunity
from games.globalliance.frames import Shielding
from games.globalliance.state import State
from games.kit import Choice, Event, OneOf, Template


def placements(state: State, seat: int) -> Iterator[Choice]:
    """A card in hand goes on a free agent that has none."""
    owner = state.seats[seat]
    if owner.immunities and (
        agents := [n for n in owner.pawns[1:] if state.characters[n].immunity is None]
    ):
        yield _on_any(agents)


def _on_any(agents: Sequence[int]) -> Choice:
    action = PlaceImmunity(agents[0])
    return Template(action, {"character": OneOf(list(agents))}) if len(agents) > 1 else action


def may_shield(state: State, seat: int, number: int) -> bool:
    """Version 2: whether the seat is asked to place a card before a charge falls on this pawn."""
    if state.rules_version == 1 or not state.seats[seat].immunities:
        return False
    pawn = state.characters[number]
    return pawn.role == "free_agent" and pawn.immunity is None


def choices(state: State, seat: int) -> Iterator[Choice]:
    """Before a charge the card is optional. A thief must place the one that it stole."""
    if isinstance(frame := state.pending[-1], Shielding):
        yield Decline()
        yield _on_any(frame.agents)
    else:
        yield from placements(state, seat)


def place(state: State, seat: int, agent: int) -> Iterator[Event]:
    yield events.ImmunityPlaced(seat, agent, state.seats[seat].immunities[-1])
