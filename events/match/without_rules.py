"""A stand-in for a game that is not installed, or that can't read one of its matches."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from events.match.records import MatchCreated
from games.kit import Choice, Dice, Edition, Event, Game, Prompt, Standing, Viewer


class NoTable(msgspec.Struct):
    """The state of a match whose cards and board are unknown."""


class _EditionByDigest(Edition):
    def __init__(self, digest: str) -> None:
        self.document, self.digest = None, digest


class WithoutRules(Game[NoTable]):
    """A game that prompts nobody, so a match under it can only be listed and voided."""

    state_type = view_type = NoTable
    options_type = NoTable
    actions = ()
    events = ()

    def __init__(self, slug: str, rules_version: int) -> None:
        self.slug = self.name = slug
        self.rules_version = rules_version

    def __eq__(self, other: object) -> bool:
        """Caches are keyed by game, and must not grow with each stand-in."""
        return isinstance(other, WithoutRules) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.slug, self.rules_version))

    def initial(self, edition: Any, options: Any, seats: int) -> NoTable:
        return NoTable()

    def prompts(self, state: NoTable) -> Mapping[int, Prompt]:
        return {}

    def choices(self, state: NoTable, seat: int) -> Sequence[Choice]:
        return ()

    def decide(self, state: NoTable, seat: int, action: Any, dice: Dice) -> Iterator[Event]:
        return iter(())

    def ending(self, state: NoTable) -> str | None:
        return None

    def score(self, state: NoTable) -> list[Standing]:
        return []

    def view(self, state: NoTable, viewer: Viewer) -> NoTable:
        return state


def stand_ins(created: MatchCreated) -> tuple[WithoutRules, Edition]:
    """Stand-ins for the game and the edition that event 1 names."""
    return WithoutRules(created.game, created.rules_version), _EditionByDigest(created.edition)
