"""The table: exactly the fold of a match's events."""

from typing import ClassVar, Literal

import msgspec

from games.globalliance import board, figures
from games.globalliance.edition import GloballianceEdition
from games.globalliance.frames import Frame, Frame2
from games.globalliance.options import Ending, Options, Options2
from games.kit import Ledger


class Character(msgspec.Struct, array_like=True, gc=False):
    """A character on the board. The fields after `role` concern pawns only."""

    seat: int
    square: int
    role: Literal["pioneer", "free_agent", "resting", "drawn"]
    immunity: int | None = None
    lap: int = 0
    """G17: net squares forwards."""
    arrival: int = 0
    """G33: of two pawns on a square, the one with the lower number was there first."""
    exposed: bool = False
    """G33: it arrived, and has neither stolen nor been stolen since."""
    tunnel_from: int = 0
    """G13: the exit hotel by which it last entered the tunnel, and in which round."""
    tunnel_round: int = 0


class Seat(msgspec.Struct, array_like=True):
    pioneer: int | None = None
    home: int | None = None
    pick: int | None = None
    """G9: secret until all have picked."""
    pawns: list[int] = []
    """The pioneer, then the free agents."""
    shares: dict[int, int] = {}
    """By hotel: 1 or 2."""
    loans: int = 0
    """Beyond the first million."""
    insurance: int = 0
    immunities: list[int] = []
    """Cards in hand. One that was placed is with its free agent."""
    tickets: int = 0
    months: int = figures.STARTING_AGE * 12


class Turn(msgspec.Struct, array_like=True):
    """What the seat in play has done so far."""

    seat: int
    pawn: int = -1
    dice: tuple[int, ...] = ()
    stolen: int | None = None
    """G33: the character stolen at this stop, or before rolling."""
    bought: list[int] = []
    """G19: hotels."""
    relocated: list[int] = []
    """G24: characters."""
    fresh: list[int] = []
    """G37: pawns that stopped, started or changed hands."""
    offers: int = 0
    borrowed: bool = False
    hopped: bool = False


class Turn2(Turn):
    bought_out: bool = False
    """G27: the turn's one buy-out is made."""
    replayed: bool = False
    """G37: this stop is the same square again, on a zero."""


class State(msgspec.Struct):
    rules_version: ClassVar[int] = 1
    turn_type: ClassVar[type[Turn]] = Turn

    edition: GloballianceEdition
    options: Options
    ledger: Ledger
    seats: list[Seat]
    pile: list[int]
    """Characters, the next one first."""
    deck: list[int]
    """Alliance cards, the next one first."""
    turn: Turn
    discards: list[int] = []
    characters: dict[int, Character] = {}
    resting: dict[int, int] = {}
    """The character that rests on each square."""
    holders: dict[int, list[int]] = {}
    """For each hotel with a share, the seat of each share: twice the same is a double."""
    pending: list[Frame] = []
    order: list[int] = []
    round: int = 0
    arrivals: int = 0
    ending: Ending | None = None
    """G45: the first ending that was met."""
    lottery_winner: int | None = None
    over: bool = False

    @property
    def here(self) -> int:
        """The square of the turn's pawn."""
        return self.characters[self.turn.pawn].square


class State2(State):
    rules_version: ClassVar[int] = 2
    turn_type: ClassVar[type[Turn]] = Turn2

    options: Options2
    turn: Turn2
    pending: list[Frame2] = []


def initial(
    shape: type[State], edition: GloballianceEdition, options: Options, seats: int
) -> State:
    return shape(
        edition=edition,
        options=options,
        ledger=Ledger.open(seats, board.BANK, *board.ALLIANCES),
        seats=[Seat() for _ in range(seats)],
        pile=list(range(len(edition.characters))),
        deck=list(range(len(edition.cards))),
        turn=shape.turn_type(0),
    )
