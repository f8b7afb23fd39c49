"""What each way of moving a pawn is worth: its salaries, its stop, and the turns that follow."""

from games.globalliance import board, figures
from games.globalliance.board import RING, TERRITORY_OF
from games.globalliance.bots.forecast import CHARACTER, DISCOUNT
from games.globalliance.bots.holdings import Holdings
from games.globalliance.components import Expense, FreeAgent
from games.globalliance.view import CharacterView

NEEDED_CHARACTER = 90_000
"""A stop where a character can be drawn, while a hotel of the seat's has nobody to staff it."""
ANOTHER_PAWN = 30_000
"""Having a second pawn to choose from. Each further one adds less."""


class Routes:
    def __init__(self, holdings: Holdings, pawn: CharacterView) -> None:
        self.holdings, self.edition, self.pawn = holdings, holdings.edition, pawn
        self.forecast = holdings.forecast
        short_of_staff = len(holdings.unstaffed) > holdings.waiting
        self.draw = NEEDED_CHARACTER if short_of_staff else CHARACTER
        self.tour_lost = figures.WORLD_TOUR_BONUS * (max(0, pawn.lap or 0) / RING) ** 3
        """G17: what is given up by starting the count again."""

    def outlook(self) -> float:
        """What the pawn can expect from where it is."""
        if self.pawn.tunnel_from is not None:
            return self.forecast.in_tunnel[self.pawn.tunnel_from]
        return self.forecast.on_square[self.pawn.square]

    def walk(self, steps: int) -> float:
        squares = board.path(self.pawn.square, steps)
        tour = figures.WORLD_TOUR_BONUS * ((self.pawn.lap or 0) + steps >= RING)
        return self._salaries(squares) + tour + self._stop(squares[-1])

    def enter_tunnel(self, hotel: int) -> float:
        to_exit = (hotel - self.pawn.square) % RING
        salaries = self._salaries(board.path(self.pawn.square, to_exit)) if to_exit else 0
        return salaries + DISCOUNT * self.forecast.in_tunnel[TERRITORY_OF[hotel]] - self.tour_lost

    def leave_tunnel(self, hotel: int, steps: int) -> float:
        beyond = board.path(hotel, steps - 1) if steps > 1 else []
        salaries = self.holdings.on_landing.get(hotel, 0) + self._salaries(beyond)
        return salaries + self._stop(board.along(hotel, steps - 1))

    def fly(self, square: int) -> float:
        fare = self.edition.fares[self.pawn.square][square]
        return self.holdings.on_landing.get(square, 0) + self._stop(square) - fare - self.tour_lost

    def hop(self, twin: int) -> float:
        """What the hop gains over staying."""
        return self._salaries([twin]) + self._stop(twin) - DISCOUNT * self.outlook()

    def free_agent(self, square: int) -> float:
        """What a new pawn on this square adds: a better start than most, and more choice."""
        head_start = self.forecast.on_square[square] - self.forecast.typical
        return head_start / 2 + ANOTHER_PAWN / max(1, len(self.holdings.pawns))

    def _salaries(self, squares: list[int]) -> int:
        pay = self.holdings.on_foot
        return sum([pay[square] for square in squares if square in pay])

    def _stop(self, square: int) -> float:
        """The turns that follow, and a character there, less the usual charges."""
        holdings, place = self.holdings, self.edition.squares[square]
        worth = DISCOUNT * self.forecast.on_square[square]
        if isinstance(place, Expense):
            worth -= place.cost
        elif isinstance(place, FreeAgent):
            worth += max(self.draw, self.free_agent(square)) - place.tax
        elif square in self.edition.hotels or square in self.edition.airports:
            worth += self.draw
        entry = board.entry_of(square)
        if entry not in holdings.held and board.exit_of(square) not in holdings.held:
            stays = len(holdings.holders[entry]) if entry in holdings.staffed else 1
            worth -= self.edition.hotels[entry].stay * stays
        return worth
