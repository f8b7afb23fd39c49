"""G1, G2: the shape of the board, which every edition shares.

Squares count clockwise from Canada's entry hotel, level 1 first. A row is six of them.
"""

from typing import Literal, get_args

TerritoryId = Literal[
    "canada",
    "united_states",
    "central_america",
    "south_america",
    "africa",
    "oceania",
    "asia",
    "europe",
]
TERRITORIES: tuple[TerritoryId, ...] = get_args(TerritoryId)

ROW = 6
RING = 48
LEVELS = 4
SQUARES = RING * LEVELS
TUNNEL = SQUARES

BANK = "globalliance"
ALLIANCES = ("canada_united_states", "central_south_america", "africa_oceania", "asia_europe")

ENTRIES = tuple(range(0, SQUARES, ROW))
HOTELS = tuple(hotel for entry in ENTRIES for hotel in (entry, entry + ROW - 1))

TERRITORY_OF = (*(square % RING // ROW for square in range(SQUARES)), -1)
"""By square. The tunnel is in no territory."""

HOTELS_IN = tuple(
    tuple(hotel for hotel in HOTELS if TERRITORY_OF[hotel] == territory)
    for territory in range(len(TERRITORIES))
)


def level_of(square: int) -> int:
    return square // RING + 1


def entry_of(square: int) -> int:
    return square - square % ROW


def exit_of(square: int) -> int:
    return square - square % ROW + ROW - 1


def chain_of(hotel: int) -> range:
    """The four entry hotels, or the four exit hotels, of this hotel's territory."""
    return range(hotel % RING, SQUARES, RING)


def along(square: int, steps: int) -> int:
    """Where `steps` lead on this square's ring; backwards if they are negative."""
    return square - square % RING + (square + steps) % RING


def path(square: int, steps: int) -> list[int]:
    """The squares passed and stopped on. Leaving a square is not passing it (G21)."""
    way = 1 if steps > 0 else -1
    ring = square - square % RING
    return [ring + (square + step) % RING for step in range(way, steps + way, way)] or [square]


def alliance_of(square: int) -> str:
    """G6: the bank of this square's territory."""
    return ALLIANCES[TERRITORY_OF[square] // 2]
