"""The table, as the events have left it."""

from bisect import insort
from typing import Any, ClassVar, Literal, Self, TypeVar

import msgspec

from games.american_dictator.components import MoveBy, MoveTo
from games.american_dictator.edition import START, DictatorEdition
from games.american_dictator.frames import Bidding, Debt, Frame, Pending, Pending2, Play, Throw
from games.american_dictator.options import Options, Options2
from games.kit import Ledger

F = TypeVar("F", bound=Frame)

TREASURY = "treasury"
STEP = 5
TOWER = 3
ESCAPE = 7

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
    rules_version: ClassVar[int] = 1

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
    def empty(cls, edition: DictatorEdition, options: Options, seats: int) -> Self:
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

    @property
    def free_trade(self) -> bool:
        """D20: whether a seat that owes nothing may sell to a rival."""
        return True

    @property
    def quick_turns(self) -> bool:
        """D27."""
        return False

    @property
    def quiet(self) -> bool:
        """D19: whether the Justice's holder is asked only when hit."""
        return self.justice_quiet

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

    def improvements(self, seat: int) -> int:
        return sum(self.levels[city] for city in self.holdings[seat])

    def steps(self, seat: int, card: MoveTo | MoveBy) -> int:
        """How far a card moves a seat's pawn. D9: "move to" goes forwards."""
        if isinstance(card, MoveBy):
            return card.steps
        return (self.edition.square_of[card.to] - self.pawns[seat]) % len(self.edition.squares)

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


class State2(State):
    """The table under version 2 of the rules."""

    rules_version: ClassVar[int] = 2

    options: Options2
    pending: list[Pending2] = []  # type: ignore[assignment]
    justice_unless_hit: bool = False
    """D19: the holder passed until they choose to watch again."""
    buildable_at_roll: list[str] = []
    """D27: with quick turns, where the seat could have built before its latest roll."""

    @property
    def free_trade(self) -> bool:
        return self.options.free_trade

    @property
    def quick_turns(self) -> bool:
        return self.options.quick_turns

    @property
    def quiet(self) -> bool:
        return self.justice_quiet or self.justice_unless_hit

    def seat_justice(self, seat: int | None) -> None:
        super().seat_justice(seat)
        self.justice_unless_hit = False
