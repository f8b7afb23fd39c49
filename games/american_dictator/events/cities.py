"""Facts about buying, conquering and improving cities."""

from games.american_dictator.events.fact import DictatorEvent
from games.american_dictator.frames import Duel
from games.american_dictator.state import State
from games.kit import Public


class CityBought(DictatorEvent):
    """A seat bought the city that it landed on."""

    seat: Public[int]
    city: Public[str]
    price: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()
        state.convey(self.city, self.seat)


class CitySold(DictatorEvent):
    """A bare city went back to the Treasury."""

    seat: Public[int]
    city: Public[str]
    price: Public[int]

    def apply(self, state: State) -> None:
        state.convey(self.city, None)


class ConquestDeclined(DictatorEvent):
    """A visitor chose the rent over a fight."""

    seat: Public[int]
    city: Public[str]

    def apply(self, state: State) -> None:
        state.pending.pop()


class ConquestAttempted(DictatorEvent):
    """A seat attacked a city. A `free` attempt comes from a card, and risks no rent."""

    seat: Public[int]
    city: Public[str]
    defender: Public[int]
    free: Public[bool]

    def apply(self, state: State) -> None:
        if not self.free:
            state.pending.pop()
        state.pending.append(Duel(self.seat, self.city, self.defender, self.free))


class CityConquered(DictatorEvent):
    """The attacker took the city with its improvements."""

    seat: Public[int]
    city: Public[str]
    loser: Public[int]
    attack: Public[int]
    defence: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()
        state.convey(self.city, self.seat)


class CityDefended(DictatorEvent):
    """The owner kept the city."""

    seat: Public[int]
    city: Public[str]
    attacker: Public[int]
    attack: Public[int]
    defence: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()


class ImprovementBuilt(DictatorEvent):
    """A city rose to `level`: 1 is a golf course, 2 a resort, 3 a tower."""

    seat: Public[int]
    city: Public[str]
    level: Public[int]
    free: Public[bool] = False

    def apply(self, state: State) -> None:
        state.levels[self.city] = self.level
        if not self.free:
            state.turn.resting.append(self.city)


class ImprovementSold(DictatorEvent):
    """A city's top improvement went to the Treasury, leaving it at `level`."""

    seat: Public[int]
    city: Public[str]
    level: Public[int]

    def apply(self, state: State) -> None:
        state.levels[self.city] = self.level


class ImprovementLost(DictatorEvent):
    """A card took a city's top improvement, leaving it at `level`."""

    seat: Public[int]
    city: Public[str]
    level: Public[int]

    def apply(self, state: State) -> None:
        state.levels[self.city] = self.level
