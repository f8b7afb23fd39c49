"""The laws that every game must keep, checked over a seeded random match.

A game's own tests need one line: `check_match(game, seats=3, seed=1)`.
"""

from games.kit.harness.match import check_match
from games.kit.harness.verdict import BrokenLaw

__all__ = ["BrokenLaw", "check_match"]
