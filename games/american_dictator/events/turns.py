"""Facts about turns, dice and pawns."""

from typing import Literal

from games.american_dictator.events.fact import DictatorEvent
from games.american_dictator.frames import (
    Betting,
    DoubleOne,
    DoubleSix,
    Landing,
    Purchase,
    Purpose,
    Review,
    Throw,
    Visit,
)
from games.american_dictator.state import Ending, State, State2, Turn
from games.kit import Public


class TurnStarted(DictatorEvent):
    """A seat's turn began. The first of these names the starting seat."""

    seat: Public[int]
    round: Public[int]

    def apply(self, state: State) -> None:
        state.turn = Turn(self.seat, "on_ice" if state.on_ice[self.seat] else "roll")
        state.round = self.round
        state.pending.clear()
        if state.first is None:
            state.first = self.seat
        if state.justice == self.seat:
            state.justice_quiet = False


class Rolled(DictatorEvent):
    """Dice were rolled. With a `judge`, they wait for that seat's ruling."""

    seat: Public[int]
    purpose: Public[Purpose]
    sides: Public[int]
    faces: Public[tuple[int, ...]]
    judge: Public[int | None] = None

    def apply(self, state: State) -> None:
        state.last_roll = Throw(self.seat, self.purpose, self.sides, self.faces)
        if self.purpose in ("move", "escape"):
            state.turn.phase = "end_turn"
            if isinstance(state, State2) and state.quick_turns:
                state.buildable_at_roll = state.buildable(self.seat)
        elif self.purpose != "start":
            # A duel and a wager keep each die in the field that bears its purpose's name.
            state.amend(**{self.purpose: self.faces[0]})
        if self.judge is not None:
            state.pending.append(Review(self.judge, roll=state.last_roll))


class ShortcutEarned(DictatorEvent):
    """A double 6 stood: the seat chooses where to go."""

    seat: Public[int]

    def apply(self, state: State) -> None:
        state.pending.append(DoubleSix(self.seat))


class Moved(DictatorEvent):
    """A pawn moved. Its square is resolved by `landed`, unless a card moves it again first."""

    seat: Public[int]
    origin: Public[int]
    square: Public[int]
    cause: Public[Literal["roll", "double_one", "double_six", "card"]]
    steps: Public[int | None] = None
    """None for a direct move; negative for a move back."""
    passed_start: Public[bool] = False

    def apply(self, state: State) -> None:
        pending = state.pending
        state.pawns[self.seat] = self.square
        if pending and type(pending[-1]) in (DoubleSix, Landing):
            pending.pop()
        if self.cause == "double_one":
            pending.append(DoubleOne(self.seat))
        pending.append(Landing(self.seat))


class Landed(DictatorEvent):
    """The square under a pawn took effect. `decision` is the prompt that it opened."""

    seat: Public[int]
    square: Public[int]
    decision: Public[Literal["buy", "conquer", "stake"] | None] = None

    def apply(self, state: State) -> None:
        match self.decision:
            case "buy":
                state.pending[-1] = Purchase(self.seat, state.edition.squares[self.square].id)
            case "conquer":
                state.pending[-1] = Visit(self.seat, state.edition.squares[self.square].id)
            case "stake":
                state.pending[-1] = Betting(self.seat)
            case None:
                state.pending.pop()


class Detained(DictatorEvent):
    """A seat went On ICE, through its own doing or sent `by` another."""

    seat: Public[int]
    by: Public[int]
    cause: Public[Literal["square", "card", "double_one"]]

    def apply(self, state: State) -> None:
        state.pawns[self.seat] = state.edition.ice
        state.on_ice[self.seat] = True
        if self.cause == "double_one":
            state.pending.pop()
        if self.seat == state.turn.seat:
            state.turn.phase = "over"


class DetentionSkipped(DictatorEvent):
    """A double 1 found every opponent already On ICE."""

    seat: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()


class Released(DictatorEvent):
    """A seat left On ICE."""

    seat: Public[int]
    cause: Public[Literal["seven", "bail", "pardon"]]

    def apply(self, state: State) -> None:
        state.on_ice[self.seat] = False
        if self.cause != "seven":
            state.turn.phase = "roll"


class EscapeFailed(DictatorEvent):
    """A try for a 7 missed, which ends the turn."""

    seat: Public[int]

    def apply(self, state: State) -> None:
        state.turn.phase = "over"


class GameEnded(DictatorEvent):
    """The game reached one of its three endings."""

    ending: Public[Ending]
    winners: Public[tuple[int, ...]]

    def apply(self, state: State) -> None:
        state.ending = self.ending
        state.turn.phase = "over"
        state.pending.clear()
