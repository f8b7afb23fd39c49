"""What a pawn on each square can expect to earn in its next few turns, under version 2."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, product
from operator import mul
from typing import NamedTuple

from games.globalliance import board, figures
from games.globalliance.board import ENTRIES, RING, SQUARES, TERRITORIES, TERRITORY_OF
from games.globalliance.edition import GloballianceEdition

TURNS = 3
DISCOUNT = 0.85
"""What a dollar is worth if it comes one turn later."""
CHARACTER = 20_000
"""A stop where a character can be drawn: at the least, the profit of a repatriation."""
FARE = 6_000

_TOTALS = Counter(sum(dice) or 1 for dice in product(figures.DIE, repeat=3))
LONGEST = max(_TOTALS)
EXACTLY = [_TOTALS[steps] / _TOTALS.total() for steps in range(1, LONGEST + 1)]
"""The chance of moving 1, 2, 3… squares. A zero counts as 1, and a triple goes forwards."""
AT_LEAST = list(accumulate(reversed(EXACTLY)))[::-1]

Pay = tuple[tuple[int, int], ...]
"""Pairs of a hotel and a sum."""


class Forecast(NamedTuple):
    on_square: list[float]
    in_tunnel: list[float]
    """By the territory that the pawn left."""
    typical: float
    """The mean of `on_square`."""


@lru_cache(maxsize=64)
def forecast(edition: GloballianceEdition, on_foot: Pay, on_landing: Pay) -> Forecast:
    """Works back from the last turn, taking the best flight or tunnel wherever there is one."""
    passing, landing = _by_square(on_foot), _by_square(on_landing)
    next_move = [0.0] * SQUARES
    for hotel, pay in on_foot:
        for steps, chance in enumerate(AT_LEAST, start=1):
            next_move[board.along(hotel, -steps)] += chance * pay
    draws = _by_square(tuple((square, CHARACTER) for square in edition.character_squares))
    exits = _tunnel_exits(passing, landing)

    on_square, in_tunnel = [0.0] * SQUARES, [0.0] * len(TERRITORIES)
    for _ in range(TURNS):
        stops = [draw + DISCOUNT * later for draw, later in zip(draws, on_square, strict=True)]
        ends = stops.copy()
        for entry in ENTRIES:  # A move that would end here may end in the tunnel instead.
            inside = DISCOUNT * in_tunnel[TERRITORY_OF[entry] - 1] - passing[entry]
            ends[entry] = max(ends[entry], inside)
        on_square = [now + later for now, later in zip(next_move, _after_a_roll(ends), strict=True)]
        flight = max(landing[square] + stops[square] for square in edition.landings) - FARE
        for airport in edition.airports:
            on_square[airport] = max(on_square[airport], flight)
        in_tunnel = _out_of_the_tunnel(exits, stops)
    return Forecast(on_square, in_tunnel, sum(on_square) / SQUARES)


def _by_square(pay: Pay) -> list[int]:
    sums = [0] * SQUARES
    for square, amount in pay:
        sums[square] = amount
    return sums


def _after_a_roll(ends: list[float]) -> list[float]:
    """By square, the mean worth of where a roll from it ends."""
    means: list[float] = []
    for first in range(0, SQUARES, RING):
        ring = ends[first + 1 : first + RING] + ends[first : first + LONGEST]
        means += [sum(map(mul, EXACTLY, ring[at : at + LONGEST])) for at in range(RING)]
    return means


_Exit = tuple[int, list[int], list[int]]
"""An entry hotel's territory and, by length of move, the square reached and the salaries paid."""

_PATHS = {entry: [entry, *board.path(entry, LONGEST - 1)] for entry in ENTRIES}


def _tunnel_exits(passing: list[int], landing: list[int]) -> list[_Exit]:
    """The ways out of the tunnel that can pass a salary."""
    exits = []
    for entry, path in _PATHS.items():
        paid = list(accumulate([passing[square] for square in path[1:]], initial=landing[entry]))
        if paid[-1]:
            exits.append((TERRITORY_OF[entry], path, paid))
    return exits


def _out_of_the_tunnel(exits: list[_Exit], stops: list[float]) -> list[float]:
    """By the territory left, the mean worth of the best exit, which is chosen after the roll."""
    worths = [
        (territory, [pay + stops[square] for square, pay in zip(path, paid, strict=True)])
        for territory, path, paid in exits
    ]
    anywhere = [max(stops[entry] for entry in ENTRIES) / 2] * LONGEST

    def without(left: int) -> float:
        open_exits = [worth for territory, worth in worths if territory != left]
        best = map(max, zip(anywhere, *open_exits, strict=True))
        return float(sum(map(mul, EXACTLY, best)))

    closing, unhindered = {territory for territory, _ in worths}, without(-1)
    return [without(left) if left in closing else unhindered for left in range(len(TERRITORIES))]
