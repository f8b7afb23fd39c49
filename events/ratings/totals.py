"""A player's totals after a match, from its results and each player's totals before it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from events.ratings.participation import Participation
from events.ratings.skill import Entrant, Skill, skills_after
from events.storage import direct

MATCHES_TO_ESTABLISH = 10
RIVALS_TO_ESTABLISH = 5

# Without the ORM, which would make rating a match cost as much as a dozen of its actions.
_COLUMNS = """
    SELECT "match", player, game, ended_at, rank, pending, origin, change,
        mu, sigma, played, won, contests, rivals FROM projected_result
"""
_OF_MATCH = f'{_COLUMNS} WHERE "match" = %s ORDER BY player'
_OWN = f'{_COLUMNS} WHERE player = %s AND game = %s AND (ended_at, "match")'
_PREVIOUS = f'{_OWN} < (%s, %s) ORDER BY ended_at DESC, "match" DESC LIMIT 1'
_FOLLOWING = f'{_OWN} > (%s, %s) ORDER BY ended_at, "match" LIMIT 1'


class Totals(NamedTuple):
    """A player's skill and record in one game."""

    mu: float = 25.0
    sigma: float = 25 / 3
    played: int = 0
    won: int = 0
    contests: int = 0
    """Matches against a rival who made a move, and whose account was a day old."""
    rivals: str = ""
    """The ids of the first five such rivals, with spaces between."""

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def points(self) -> int:
        """The rating, in thousandths."""
        return round(1000 * self.skill.rating)

    @property
    def provisional(self) -> bool:
        few_rivals = len(self.rivals.split()) < RIVALS_TO_ESTABLISH
        return few_rivals or self.contests < MATCHES_TO_ESTABLISH

    def is_close(self, other: "Totals") -> bool:
        return all(map(math.isclose, self.skill, other.skill)) and self[2:] == other[2:]

    def after(self, skill: Skill, won: bool, rivals: Sequence[str]) -> "Totals":
        met = list(dict.fromkeys([*self.rivals.split(), *rivals]))[:RIVALS_TO_ESTABLISH]
        contests = self.contests + bool(rivals)
        return Totals(*skill, self.played + 1, self.won + won, contests, " ".join(met))


class Result(NamedTuple):
    """A `ResultRow`."""

    match: str
    player: str
    game: str
    ended_at: int
    rank: int | None
    pending: bool
    origin: str | None
    change: int | None
    totals: Totals

    @property
    def settled(self) -> bool:
        return not self.pending and self.change is not None


def results_of(match_id: str, *, locked: bool = False) -> list[Result]:
    """One match's results, in order of their players' ids."""
    statement = f"{_OF_MATCH} FOR UPDATE" if locked and direct.on_postgresql() else _OF_MATCH
    return list(map(_result, direct.fetch(statement, (match_id,))))


def neighbours(results: list[Result]) -> tuple[list[Result | None], list[Result | None]]:
    """Each player's result just before theirs in the same game, and each one's just after."""
    places = [(each.player, each.game, each.ended_at, each.match) for each in results]
    queries = [(statement, place) for statement in (_PREVIOUS, _FOLLOWING) for place in places]
    found = [_result(rows[0]) if rows else None for rows in direct.fetch_together(*queries)]
    return found[: len(results)], found[len(results) :]


def totals_after(
    results: list[Result], previous: list[Result | None], parts: Mapping[str, Participation]
) -> list[tuple[Totals, int]]:
    """The totals and the change of points for each result. A voided match changes nothing."""
    before = [each.totals if each else Totals() for each in previous]
    entrants, rivals = [], []
    for result, old in zip(results, before, strict=True):
        if result.rank is None:
            return [(each, 0) for each in before]
        part = parts.get(result.player, Participation())
        entrants.append(Entrant(old.skill, result.rank, part.conduct, part.moved))
        if part.moved and part.day_old:
            rivals.append(result.player)
    after = [
        old.after(skill, result.rank == 1, [each for each in rivals if each != result.player])
        for result, old, skill in zip(results, before, skills_after(entrants), strict=True)
    ]
    return [(new, new.points - old.points) for new, old in zip(after, before, strict=True)]


def _result(row: Sequence[Any]) -> Result:
    return Result._make((*row[:8], Totals(*row[8:])))
