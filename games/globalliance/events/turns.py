"""Events of the turn order and the end, and the parent of all the others."""

from games.globalliance.frames import Deciding, Kind
from games.globalliance.options import Ending
from games.globalliance.state import State
from games.kit import Event, Public, named


class GloballianceEvent(Event, tag=named("globalliance.")):
    pass


class TurnStarted(GloballianceEvent):
    seat: Public[int]
    round: Public[int]

    def apply(self, state: State) -> None:
        state.turn = state.turn_type(self.seat)
        state.round = self.round
        state.pending = [Deciding("roll", self.seat)]


class ChoiceOffered(GloballianceEvent):
    """The seat has something to decide. Steps with nothing to decide leave no event."""

    seat: Public[int]
    kind: Public[Kind]

    def apply(self, state: State) -> None:
        state.pending = [Deciding(self.kind, self.seat)]


class PioneerAged(GloballianceEvent):
    seat: Public[int]
    months: Public[int]
    """The new age."""

    def apply(self, state: State) -> None:
        state.seats[self.seat].months = self.months


class EndingMet(GloballianceEvent):
    ending: Public[Ending]

    def apply(self, state: State) -> None:
        state.ending = self.ending


class LotteryDrawn(GloballianceEvent):
    seat: Public[int]
    tickets: Public[int]
    """How many were in the draw."""

    def apply(self, state: State) -> None:
        state.lottery_winner = self.seat


class LastTurnEnded(GloballianceEvent):
    def apply(self, state: State) -> None:
        state.pending = []
        state.over = True
