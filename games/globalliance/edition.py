"""A checked edition, with the tables that the rules look things up in."""

from itertools import product

from games.globalliance import board
from games.globalliance.board import RING, ROW, SQUARES, TERRITORIES, TERRITORY_OF
from games.globalliance.components import Airport, Box, FreeAgent, Hotel, Square
from games.globalliance.edition_checks import check_box
from games.kit import Edition, Json, convert


class GloballianceEdition(Edition):
    def __init__(self, document: Json) -> None:
        box = convert(document, Box)
        check_box(box)
        super().__init__(document)
        self.territories = box.territories
        self.characters = box.characters
        self.cards = box.cards
        self.squares: tuple[Square | None, ...] = (*box.squares, None)
        """By number. The last, None, is the tunnel."""
        self.hotels = {s.number: s for s in box.squares if isinstance(s, Hotel)}
        self.origins = tuple(TERRITORIES.index(card.origin) for card in box.characters)

        airports = [square for square in box.squares if isinstance(square, Airport)]
        self.airports = frozenset(airport.number for airport in airports)
        self.landings = tuple(s for s in range(SQUARES) if s not in self.airports)
        """G14: where a flight may end."""
        self.character_squares = tuple(
            s.number for s in box.squares if isinstance(s, Hotel | Airport | FreeAgent)
        )
        self.character_squares_in = tuple(
            tuple(s for s in self.character_squares if TERRITORY_OF[s] == territory)
            for territory in range(len(TERRITORIES))
        )

        by_row = [tuple(f for f in row for _ in range(ROW)) for row in _cheapest_routes(airports)]
        self.fares = tuple(by_row[square // ROW] for square in range(SQUARES))
        """G15: `fares[start][end]`, by square."""
        nearest = [sorted(self.character_squares, key=fares.__getitem__) for fares in by_row]
        self.nearest = tuple(nearest[square // ROW] for square in range(SQUARES))
        """From each square, the character squares by fare and then by number."""


def _cheapest_routes(airports: list[Airport]) -> list[list[int]]:
    """G15: the lowest sum of legs between each two rows, by Floyd and Warshall's method."""
    rows = range(len(airports))
    legs = {}
    for row, airport in enumerate(airports):
        onward = board.along(airport.number, ROW) // ROW
        legs[row, onward] = legs[onward, row] = airport.fare_onward
        if airport.fare_up is not None:
            above = row + RING // ROW
            legs[row, above] = legs[above, row] = airport.fare_up
    no_leg = sum(legs.values()) + 1
    fares = [[0 if a == b else legs.get((a, b), no_leg) for b in rows] for a in rows]
    for stop, start, end in product(rows, repeat=3):
        fares[start][end] = min(fares[start][end], fares[start][stop] + fares[stop][end])
    return fares
