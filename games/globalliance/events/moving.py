"""Events of a pawn's move."""

from games.globalliance.board import RING, TUNNEL
from games.globalliance.events.turns import GloballianceEvent
from games.globalliance.frames import Moving, Throw
from games.globalliance.state import Character, State, Turn2
from games.kit import Public


class PawnEvent(GloballianceEvent):
    seat: Public[int]
    pawn: Public[int]

    def arrive(self, state: State, square: int, replayed: bool = False) -> Character:
        pawn, turn = state.characters[self.pawn], state.turn
        state.arrivals += 1
        pawn.square, pawn.arrival, pawn.exposed = square, state.arrivals, True
        turn.pawn, turn.stolen = self.pawn, None
        turn.fresh.append(self.pawn)
        if type(turn) is Turn2:
            turn.replayed = replayed
        return pawn


class DiceRolled(PawnEvent):
    dice: Public[tuple[int, ...]]
    throw: Public[Throw]

    def apply(self, state: State) -> None:
        state.turn.pawn, state.turn.dice = self.pawn, self.dice
        inside = state.here == TUNNEL
        state.pending = [
            Moving("tunnel" if inside else "move", self.seat, sum(self.dice), self.throw)
        ]


class PawnWalked(PawnEvent):
    steps: Public[int]
    square: Public[int]

    def apply(self, state: State) -> None:
        self.arrive(state, self.square, replayed=not self.steps).lap += self.steps


class TunnelEntered(PawnEvent):
    hotel: Public[int]
    steps_left: Public[int]

    def apply(self, state: State) -> None:
        pawn = self.arrive(state, TUNNEL)
        pawn.lap, pawn.tunnel_from, pawn.tunnel_round = 0, self.hotel, state.round
        if self.steps_left:
            state.pending = [Moving("tunnel", self.seat, self.steps_left, tunnelled=True)]


class TunnelLeft(PawnEvent):
    hotel: Public[int]
    steps_left: Public[int]

    def apply(self, state: State) -> None:
        self.arrive(state, self.hotel)
        move = state.pending[-1]
        if self.steps_left and isinstance(move, Moving):
            state.pending = [Moving("move", self.seat, self.steps_left, tunnelled=move.tunnelled)]


class PawnFlew(PawnEvent):
    airport: Public[int]
    square: Public[int]

    def apply(self, state: State) -> None:
        self.arrive(state, self.square).lap = 0


class PawnHopped(PawnEvent):
    square: Public[int]

    def apply(self, state: State) -> None:
        pawn = self.arrive(state, self.square)
        if state.rules_version == 1:  # G17
            pawn.lap = 0
        state.turn.hopped = True


class WorldCircled(PawnEvent):
    def apply(self, state: State) -> None:
        state.characters[self.pawn].lap -= RING


class PawnLingered(PawnEvent):
    """G37: why the charges that follow are due."""

    square: Public[int]
