"""The table, as the events have left it."""

from bisect import insort
from typing import Any, Literal, TypeVar

import msgspec

from games.american_dictator.edition import START, DictatorEdition
from games.american_dictator.frames import Bidding, Debt, Frame, Pending, Play, Throw
from games.american_dictator.options import Options
from games.kit import Ledger

F = TypeVar("F", bound=Frame)

TREASURY = "treasury"
STEP = 5
TOWER = 3

Phase = Literal["roll", "on_ice", "end_turn", "over"]
Ending = Literal["cities", "bankruptcy", "round_limit"]


class Turn(msgspec.Struct):
    seat: int
    phase: Phase
    """What the seat is asked when nothing is pending. A turn that is `over` asks nothing."""
    resting: list[str] = []
    """D14: the cities that changed hands or were built on in this turn."""
    cards: int = 0
    deals: int = 0


class State(msgspec.Struct):
    edition: DictatorEdition
    options: Options
    ledger: Ledger
    solvent: list[int]
    pawns: list[int]
    on_ice: list[bool]
    pardons: list[list[str]]
    holdings: list[list[str]]
    """Each seat's cities, in the board's order."""
    turn: Turn
    owners: dict[str, int] = {}
    levels: dict[str, int] = {}
    """The improvements of each owned city, 0 to `TOWER`."""
    bankrupt: list[int] = []
    """The earliest out first."""
    deck: list[str] = []
    discards: list[str] = []
    justice: int | None = None
    justice_quiet: bool = False
    """D19: the holder passed until their next turn."""
    first: int | None = None
    round: int = 0
    last_roll: Throw | None = None
    last_card: Play | None = None
    pending: list[Pending] = []
    ending: Ending | None = None

    @classmethod
    def empty(cls, edition: DictatorEdition, options: Options, seats: int) -> "State":
        return cls(
            edition,
            options,
            Ledger.open(seats, TREASURY),
            solvent=list(range(seats)),
            pawns=[START] * seats,
            on_ice=[False] * seats,
            pardons=[[] for _ in range(seats)],
            holdings=[[] for _ in range(seats)],
            turn=Turn(0, "over"),
        )

    def top(self, kind: type[F]) -> F:
        frame = self.pending[-1]
        assert isinstance(frame, kind), f"{frame} is pending, not a {kind.__name__}"
        return frame

    def owed(self) -> tuple[int, str | None]:
        """The seat that play waits for, and its prompt's kind, if it is owed one."""
        if not self.pending:
            turn = self.turn
            return turn.seat, None if turn.phase == "over" else turn.phase
        frame = self.pending[-1]
        if type(frame) is Bidding and frame.bidders:
            return frame.bidders[0], frame.prompt
        return frame.seat, frame.prompt

    def debt(self) -> Debt | None:
        frame = self.pending[-1] if self.pending else None
        return frame if type(frame) is Debt else None

    def opponents(self, seat: int) -> list[int]:
        """D5: the other solvent seats, from the one on this seat's left."""
        solvent = self.solvent
        at = solvent.index(seat)
        return solvent[at + 1 :] + solvent[:at]

    def rent(self, city: str) -> int:
        return self.edition.cities[city].rents[self.levels[city]]

    def buildable(self, seat: int) -> list[str]:
        """D14: one improvement per city per turn, and none in the turn that the city was got."""
        cash, cities = self.ledger.cash[seat], self.edition.cities
        levels, resting = self.levels, self.turn.resting
        return [
            city
            for city in self.holdings[seat]
            if levels[city] < TOWER
            and city not in resting
            and cities[city].improvement_cost <= cash
        ]

    def amend(self, **changes: Any) -> None:
        """Replace the top frame with one that differs by `changes`."""
        self.pending[-1] = msgspec.structs.replace(self.pending[-1], **changes)

    def convey(self, city: str, seat: int | None) -> None:
        """Hand a city and its improvements to a seat, or a bare one back to the Treasury."""
        if city in self.owners:
            self.holdings[self.owners.pop(city)].remove(city)
        if seat is None:
            del self.levels[city]
            return
        self.owners[city] = seat
        self.levels.setdefault(city, 0)
        insort(self.holdings[seat], city, key=self.edition.square_of.__getitem__)
        self.turn.resting.append(city)

    def seat_justice(self, seat: int | None) -> None:
        self.justice = seat
        self.justice_quiet = False
