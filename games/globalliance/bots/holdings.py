"""A seat's hotels and characters as its view shows them, and what each hotel is worth to it."""

from functools import cached_property

from games.globalliance import board, figures
from games.globalliance.board import RING, TERRITORY_OF, TUNNEL
from games.globalliance.bots.forecast import AT_LEAST, LONGEST, Forecast, forecast
from games.globalliance.edition import GloballianceEdition
from games.globalliance.view import View

PASSES = 1.5
"""How often a hotel is passed in the rest of a match, unless a pawn is just before it."""
CHAIN_PASSES = (0.2, 1.0, 1.5, 3.0)
"""How many payouts of its whole chain a hotel is worth, by the other links that the seat holds."""
SPOILING = (0.0, 0.0, 0.1, 0.3, 0.3)
"""The same for a share that denies a rival its chain, by the links that the rival holds."""
DEAR_MONEY, CHEAP_MONEY = 0.35, 0.02
"""What a dollar in shares must earn while a chain still needs the cash, and once none does."""


class Holdings:
    def __init__(self, edition: GloballianceEdition, view: View, seat: int) -> None:
        self.edition, self.seat, self.me = edition, seat, view.seats[seat]
        self.holders = {hotel.square: hotel.holders for hotel in view.hotels}
        self.held = {h: seats.count(seat) for h, seats in self.holders.items() if seat in seats}
        self.staffed = {hotel.square for hotel in view.hotels if hotel.staffed}
        self.unstaffed = self.held.keys() - self.staffed
        self.characters = {c.number: c for c in view.characters if c.seat == seat}
        self.pawns = [c for c in self.characters.values() if c.lap is not None]
        self.waiting = sum(c.role == "waiting" for c in self.characters.values())

    def salary(self, hotel: int) -> int:
        """G21, G28: what this square would pay the seat with one of its characters on it."""
        count = self.held.get(hotel) or len(self.holders.get(hotel, ()))
        return self.edition.hotels[hotel].salary * count if count else 0

    @cached_property
    def on_landing(self) -> dict[int, int]:
        """By hotel, what it pays alone."""
        occupied = [c.square for c in self.characters.values() if c.role == "occupier"]
        return {h: self.salary(h) for h in [*(self.held.keys() & self.staffed), *occupied]}

    @cached_property
    def on_foot(self) -> dict[int, int]:
        """By hotel, what passing it pays."""
        return self._with_chains(self.on_landing)

    @cached_property
    def forecast(self) -> Forecast:
        """It counts on the seat staffing every hotel that it holds."""
        alone = {hotel: self.salary(hotel) for hotel in self.held}
        return forecast(self.edition, tuple(self._with_chains(alone).items()), tuple(alone.items()))

    def _with_chains(self, alone: dict[int, int]) -> dict[int, int]:
        """G22: each hotel of a whole chain pays all four."""
        pay = alone.copy()
        for first in [hotel for hotel in alone if hotel < RING]:
            chain = board.chain_of(first)
            if all(link in alone for link in chain) and not self._rivals_in(first):
                pay |= dict.fromkeys(chain, sum(alone[link] for link in chain))
        return pay

    def _rivals_in(self, hotel: int) -> dict[int, set[int]]:
        """The rivals with a share in this hotel's chain, and their links."""
        links: dict[int, set[int]] = {}
        for link in board.chain_of(hotel):
            for holder in self.holders.get(link, ()):
                if holder != self.seat:
                    links.setdefault(holder, set()).add(link)
        return links

    @cached_property
    def bases(self) -> set[int]:
        """G24: the territories where the seat has an associate."""
        associates = (c for c in self.characters.values() if c.role.endswith("associate"))
        return {TERRITORY_OF[associate.square] for associate in associates}

    @cached_property
    def cost_of_money(self) -> float:
        """What a dollar must earn to be put in shares."""
        begun = {hotel % RING for hotel in self.held if not self._rivals_in(hotel)}
        if self.me.home is not None:
            begun |= {h % RING for h in board.HOTELS_IN[self.me.home][:2] if not self._rivals_in(h)}
        needed = sum(
            self.edition.hotels[link].price * (figures.SHARES_IN_A_HOTEL - self.held.get(link, 0))
            for first in begun
            for link in board.chain_of(first)
        )
        funds = self.me.cash + figures.MAX_LOANS - self.me.loans
        return DEAR_MONEY if funds < needed + figures.MILLION // 2 else CHEAP_MONEY

    def _chance_of_passing(self, hotel: int) -> float:
        """That the pawn nearest before this hotel passes it with one roll."""
        gaps = [
            (hotel - pawn.square - 1) % RING
            for pawn in self.pawns
            if pawn.square != TUNNEL and pawn.square // RING == hotel // RING
        ]
        gap = min(gaps, default=LONGEST)
        return AT_LEAST[gap] if gap < LONGEST else 0.0

    def worth(self, hotel: int, shares: int, bought_out: int | None = None) -> float:
        """What so many staffed shares here may earn. `bought_out` is a rival who would leave."""
        hotels, chain = self.edition.hotels, board.chain_of(hotel)
        alone = hotels[hotel].salary * (PASSES + self._chance_of_passing(hotel))
        whole = sum(hotels[link].salary for link in chain)
        rivals = {
            rival: len(links)
            for rival, links in self._rivals_in(hotel).items()
            if (rival, links) != (bought_out, {hotel})
        }
        links = sum(link in self.held for link in chain if link != hotel)
        if not rivals:
            return shares * (alone + whole * CHAIN_PASSES[links])
        spoils = len(rivals) == 1 and not links
        return shares * alone + spoils * 2 * whole * SPOILING[max(rivals.values())]

    def worth_of_a_post(self, square: int) -> float:
        """What a character of the seat's is worth, resting on this square."""
        if square in self.held:
            return self.worth(square, self.held[square])
        return self.salary(square) / 2
