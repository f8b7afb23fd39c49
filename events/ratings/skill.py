"""What one match does to its players' skills: openskill's Plackett-Luce model, and our rules."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Any, Literal, NamedTuple

Conduct = Literal["finished", "resigned", "abandoned"]
Place = tuple[bool, int]
"""A seat's order for rating, the best first."""

_LEAST_LOSS = 0.01
"""Of `mu`, for a seat that left. The model takes nothing from a hopeless one."""


class Skill(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> float:
        """A skill that the player very probably has at least."""
        return self.mu - 3 * self.sigma


class Entrant(NamedTuple):
    """A seat of a finished match."""

    skill: Skill
    rank: int
    conduct: Conduct = "finished"
    moved: bool = True
    """Its player made a move of their own."""

    @property
    def place(self) -> Place:
        """The standings already have resigned seats last."""
        return self.conduct == "abandoned", self.rank


def skills_after(entrants: Sequence[Entrant]) -> list[Skill]:
    """Each entrant's new skill. Each is rated against the other seats that made a move."""
    movers = [each for each in entrants if each.moved]
    among_movers = _rate(movers)
    after = []
    for index, each in enumerate(entrants):
        if each.conduct != "finished":
            after.append(_after_leaving(each, [*entrants[:index], *entrants[index + 1 :]]))
        elif each.moved:
            after.append(among_movers[each.place, each.skill])
        else:
            after.append(_rate([*movers, each])[each.place, each.skill])
    return after


def _after_leaving(leaver: Entrant, others: list[Entrant]) -> Skill:
    """It loses as if it alone came last, however many others left, and even if none moved."""
    if any(other.conduct == "finished" and other.place > leaver.place for other in others):
        return leaver.skill  # An operator's amendment put it there.
    rivals = [other for other in others if other.moved] or others
    last = Entrant(leaver.skill, max(other.rank for other in rivals) + 1, "abandoned")
    new = _rate([*rivals, last])[last.place, last.skill]
    excess = new.rating - (leaver.skill.rating - _LEAST_LOSS)
    return Skill(new.mu - max(0.0, excess), new.sigma)


def _rate(entrants: Sequence[Entrant]) -> dict[tuple[Place, Skill], Skill]:
    """The new skill for each place and old skill.

    The model's own ties can pay a winner less than third place. So tied seats take each of the
    places that they share in turn, and get the mean.
    """
    seats = sorted((each.place, each.skill) for each in entrants)
    if len(seats) < 2:
        return {seat: seat[1] for seat in seats}
    ties: dict[Place, list[tuple[Place, Skill]]] = {}
    for seat in seats:
        ties.setdefault(seat[0], []).append(seat)
    outcomes: dict[tuple[Place, Skill], list[Any]] = {seat: [] for seat in seats}
    for turn in range(math.lcm(*map(len, ties.values()))):
        order = [tie[(turn + i) % len(tie)] for tie in ties.values() for i in range(len(tie))]
        teams = model().rate([[model().rating(*skill)] for _, skill in order])
        for seat, [new] in zip(order, teams, strict=True):
            outcomes[seat].append(new)
    return {
        seat: Skill(fmean(new.mu for new in found), fmean(new.sigma for new in found))
        for seat, found in outcomes.items()
    }


@cache
def model() -> Any:
    from openskill.models import PlackettLuce  # Slow to import, and servers seldom need it.

    return PlackettLuce()
