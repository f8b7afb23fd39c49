"""Events of characters: drawn, placed, freed, stolen and made immune."""

from games.globalliance.events.turns import GloballianceEvent
from games.globalliance.frames import PassingImmunity, Placing, Shielding, Threat
from games.globalliance.state import Character, State
from games.kit import Public


class CharacterEvent(GloballianceEvent):
    seat: Public[int]
    character: Public[int]


class SquareEvent(CharacterEvent):
    square: Public[int]

    def lift(self, state: State) -> None:
        """Take the character from where it was. A free agent's immunity goes to its seat."""
        was, seat = state.characters[self.character], state.seats[self.seat]
        if state.resting.get(was.square) == self.character:
            del state.resting[was.square]
        if was.role == "free_agent":
            seat.pawns.remove(self.character)
        if was.immunity is not None:
            seat.immunities.append(was.immunity)

    def rest(self, state: State) -> None:
        self.lift(state)
        state.characters[self.character] = Character(self.seat, self.square, "resting")
        state.resting[self.square] = self.character


class CharacterDrawn(SquareEvent):
    def apply(self, state: State) -> None:
        state.pile.remove(self.character)
        state.characters[self.character] = Character(self.seat, self.square, "drawn")
        state.pending = [Placing("place", self.seat, self.character)]


class CharacterPlaced(SquareEvent):
    def apply(self, state: State) -> None:
        self.rest(state)


class CharacterRepatriated(SquareEvent):
    def apply(self, state: State) -> None:
        self.rest(state)


class CharacterDisplaced(SquareEvent):
    def apply(self, state: State) -> None:
        self.rest(state)


class CharacterRelocated(SquareEvent):
    def apply(self, state: State) -> None:
        self.rest(state)
        state.turn.relocated.append(self.character)


class FreeAgentMade(SquareEvent):
    def apply(self, state: State) -> None:
        self.lift(state)
        state.arrivals += 1
        state.characters[self.character] = Character(
            self.seat, self.square, "free_agent", arrival=state.arrivals
        )
        state.seats[self.seat].pawns.append(self.character)
        state.turn.fresh.append(self.character)


class CharacterStolen(SquareEvent):
    victim: Public[int]
    pawn: Public[int]
    """The thief."""

    def apply(self, state: State) -> None:
        stolen, seat = state.characters[self.character], state.seats[self.seat]
        stolen.seat = self.seat
        stolen.exposed = state.characters[self.pawn].exposed = False
        state.turn.stolen = self.character
        if stolen.role == "free_agent":
            state.seats[self.victim].pawns.remove(self.character)
            seat.pawns.append(self.character)
            state.turn.fresh.append(self.character)
        if stolen.immunity is not None:
            seat.immunities.append(stolen.immunity)
            stolen.immunity = None
            state.pending.append(PassingImmunity("immunity", self.seat, self.character))


class ImmunityOffered(GloballianceEvent):
    """G35, version 2: a charge is about to fall on free agents, and their seat holds a card."""

    seat: Public[int]
    agents: Public[tuple[int, ...]]
    against: Public[Threat]
    amount: Public[int]
    card: Public[int | None] = None
    """The Alliance card of a loss."""

    def apply(self, state: State) -> None:
        state.pending = [
            Shielding("immunity", self.seat, self.agents, self.against, self.amount, self.card)
        ]


class ImmunityPlaced(CharacterEvent):
    card: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].immunities.remove(self.card)
        state.characters[self.character].immunity = self.card
        if isinstance(state.pending[-1], PassingImmunity):
            state.pending.pop()
