"""When labels are cut short, so that a Match stays under 32 KiB."""

from games.globalliance.rules import staff
from games.globalliance.state import State
from games.kit import Voice

ROOM = 120
SEAT = 8
TERRITORY = 12
"""What each adds to the Match before a roll, where a free agent adds 1 (about 140 bytes)."""

LONGEST_NAME = 24
LONGEST_NAME_IN_A_CROWD = 10


def is_crowded(state: State, seat: int) -> bool:
    """Before a roll, a seat is offered every hotel and square where it has an associate."""
    if state.pending[-1].kind != "roll":
        return False
    territories, agents = len(staff.associates(state, seat)), len(state.seats[seat].pawns) - 1
    return SEAT * len(state.seats) + TERRITORY * territories + agents > ROOM


def rival(state: State, seat: int, other: int, voice: Voice) -> str:
    """A name that is cut gains its seat's number, as two may begin alike."""
    name = voice.seat(other)
    if len(name) <= LONGEST_NAME_IN_A_CROWD:
        return name
    longest = LONGEST_NAME_IN_A_CROWD if is_crowded(state, seat) else LONGEST_NAME
    return name if len(name) <= longest else f"{name[: longest - 2]}… ({other})"
