"""A player's totals after a match, from the ranks and each player's totals before it."""

import math
from functools import cache
from typing import Any, NamedTuple

from events.ratings.models import RatingRow, ResultRow
from events.storage import direct

# Without the ORM, which would make rating a match cost as much as a dozen of its actions.
_OWN = """
    SELECT "match", pending, mu, sigma, played, won FROM projected_result
    WHERE player = %s AND game = %s AND (ended_at, "match")
"""
_PREVIOUS = f'{_OWN} < (%s, %s) ORDER BY ended_at DESC, "match" DESC LIMIT 1'
_FOLLOWING = f'{_OWN} > (%s, %s) ORDER BY ended_at, "match" LIMIT 1'


class Totals(NamedTuple):
    """A player's skill and record in one game."""

    mu: float = 25.0
    sigma: float = 25 / 3
    played: int = 0
    won: int = 0

    @classmethod
    def of(cls, row: ResultRow | RatingRow) -> "Totals":
        return cls(row.mu, row.sigma, row.played, row.won)

    @property
    def points(self) -> int:
        """In thousandths, a skill that the player very probably has at least."""
        return round(1000 * (self.mu - 3 * self.sigma))

    def is_close(self, other: "Totals") -> bool:
        return all(map(math.isclose, self, other))


class Neighbour(NamedTuple):
    """The same player's result just before or after another, in the same game."""

    match: str
    pending: bool
    totals: Totals


def previous(row: ResultRow) -> Neighbour | None:
    return _neighbour(_PREVIOUS, row)


def following(row: ResultRow) -> Neighbour | None:
    return _neighbour(_FOLLOWING, row)


def totals_after(rows: list[ResultRow]) -> list[Totals]:
    """The totals for each of one match's results. A voided match changes nothing."""
    before = [found.totals if found else Totals() for found in map(previous, rows)]
    ranks = [row.rank for row in rows]
    if None in ranks:
        return before
    model = skill_model()
    teams = model.rate([[model.rating(old.mu, old.sigma)] for old in before], ranks=ranks)
    return [
        Totals(new.mu, new.sigma, old.played + 1, old.won + (rank == 1))
        for [new], old, rank in zip(teams, before, ranks, strict=True)
    ]


def _neighbour(statement: str, row: ResultRow) -> Neighbour | None:
    place = (row.player, row.game, row.ended_at, row.match)
    for match_id, pending, *totals in direct.fetch(statement, place):
        return Neighbour(match_id, pending, Totals(*totals))
    return None


@cache
def skill_model() -> Any:
    from openskill.models import PlackettLuce  # Slow to import, and servers seldom need it.

    return PlackettLuce()
