"""What a seat's view says of its rivals, and what things are worth to it in dollars."""

from games.american_dictator import components as c
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.view import DictatorView

CITY = 200
"""What a city is worth beyond its price, as a step toward the target."""
MATCH = 5000
"""What winning the match is worth, or stopping a rival from winning it."""
DETENTION = 100


class Appraisal:
    def __init__(self, edition: DictatorEdition, view: DictatorView, seat: int) -> None:
        self.edition = edition
        self.view = view
        self.seat = seat
        self.cash = view.seats[seat].cash

    def strength(self, seat: int) -> tuple[int, int]:
        return self.view.seats[seat].cities, self.view.seats[seat].net_worth

    def one_short(self, seat: int) -> bool:
        return self.view.seats[seat].cities + 1 == self.view.target

    def conquest(self, attacker: int, name: str) -> int:
        """What this seat gains if an attack on a city succeeds. A loss is negative."""
        city, deed = self.edition.cities[name], self.view.cities[name]
        worth = CITY + city.price + deed.level * city.improvement_cost
        if self.one_short(attacker):
            worth = MATCH
        elif self.seat not in (attacker, deed.owner):
            worth = 0
        return worth if attacker == self.seat else -worth

    def landing(self, mover: int, square: int) -> float:
        """What this seat can expect to gain when a pawn stops on a square."""
        own, place = mover == self.seat, self.edition.squares[square]
        if not isinstance(place, c.City):
            return -DETENTION if own and square == self.edition.ice else 0
        deed = self.view.cities.get(place.id)
        if deed is None:
            wins = self.one_short(mover) and self.view.seats[mover].net_worth >= place.price
            return (MATCH if own else -MATCH) if wins else CITY * own
        if deed.owner == mover:
            return 0
        chance = 2.5 / deed.defence  # A d6 beats 2.5 faces on average.
        rent = -deed.rent if own else deed.rent * (deed.owner == self.seat)
        return chance * self.conquest(mover, place.id) + (1 - chance) * rent
