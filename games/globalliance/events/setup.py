"""Events of the set-up."""

from typing import Literal

from games.globalliance.events.turns import GloballianceEvent
from games.globalliance.frames import PickingHomes
from games.globalliance.state import Character, State
from games.kit import Private, Public


class PioneerPicked(GloballianceEvent):
    seat: Public[int]
    character: Public[int]

    def apply(self, state: State) -> None:
        state.pile.remove(self.character)
        state.seats[self.seat].pioneer = self.character


class HomesOffered(GloballianceEvent):
    seats: Public[tuple[int, ...]]
    attempt: Public[int]

    def apply(self, state: State) -> None:
        state.pending = [PickingHomes("home", self.seats[0], self.attempt)]


class HomePicked(GloballianceEvent):
    seat: Public[int]
    territory: Private[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].pick = self.territory


class PicksRevealed(GloballianceEvent):
    picks: Public[tuple[int | None, ...]]
    """By seat; null for one that had its home already."""

    def apply(self, state: State) -> None:
        for seat in state.seats:
            seat.pick = None


class RolledOff(GloballianceEvent):
    seat: Public[int]
    dice: Public[tuple[int, ...]]
    prize: Public[Literal["home", "first_turn"]]


class HomeSettled(GloballianceEvent):
    seat: Public[int]
    territory: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].home = self.territory


class CharactersShuffled(GloballianceEvent):
    pile: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.pile = list(self.pile)


class OrderDecided(GloballianceEvent):
    order: Public[tuple[int, ...]]

    def apply(self, state: State) -> None:
        state.order = list(self.order)


class PioneerPlaced(GloballianceEvent):
    seat: Public[int]
    character: Public[int]
    square: Public[int]

    def apply(self, state: State) -> None:
        state.characters[self.character] = Character(self.seat, self.square, "pioneer")
        state.seats[self.seat].pawns.append(self.character)
