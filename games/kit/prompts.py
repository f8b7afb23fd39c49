"""Decisions that are owed, and the one source of legality: their choices."""

import random
from collections.abc import Sequence
from typing import Any

import msgspec

from games.kit.messages import Action
from games.kit.words import Message, Text


class Prompt(msgspec.Struct, frozen=True, gc=False):
    """A decision that a seat owes.

    It keeps its id and deadline for as long as it compares equal and is not answered, so `key`
    must differ between two decisions of one kind that can follow each other unanswered.
    """

    kind: str
    key: int = 0
    seconds: int | None = None
    """A clock for this decision, used where it is shorter than the match's."""
    optional: bool = False
    """Letting it time out is a way to answer, and does not count toward autopilot."""
    share: float | None = None
    """A clock as a share of the match's, above 0 and up to 1. `seconds` is then its minimum."""

    def clock(self, turn_seconds: int) -> int:
        """The seconds that it gets in a match with this turn clock."""
        if self.share is None:
            return min(turn_seconds, self.seconds or turn_seconds)
        return min(turn_seconds, max(self.seconds or 1, int(turn_seconds * self.share + 0.5)))


class Range(msgspec.Struct, frozen=True, gc=False):
    """The multiples of `step` from `minimum` to `maximum`, which are multiples of it too."""

    minimum: int
    maximum: int
    step: int = 1

    def admits(self, value: Any) -> bool:
        return (
            type(value) is int and self.minimum <= value <= self.maximum and not value % self.step
        )

    def sample(self, rng: random.Random) -> int:
        count = (self.maximum - self.minimum) // self.step + 1
        return self.minimum + self.step * int(rng.random() * count)

    def schema(self) -> dict[str, Any]:
        return {"minimum": self.minimum, "maximum": self.maximum, "multipleOf": self.step}


class OneOf(msgspec.Struct, frozen=True):
    values: Sequence[Any]

    def admits(self, value: Any) -> bool:
        return value in self.values

    def sample(self, rng: random.Random) -> Any:
        return self.values[int(rng.random() * len(self.values))]

    def schema(self) -> dict[str, Any]:
        return {"enum": list(self.values)}


class Template(msgspec.Struct, frozen=True):
    """A legal action whose `params` may be changed. Every combination must be legal."""

    action: Action
    params: dict[str, Range | OneOf]

    def admits(self, action: Action) -> bool:
        if type(action) is not type(self.action):
            return False
        values = {field: getattr(action, field) for field in self.params}
        return msgspec.structs.replace(self.action, **values) == action and all(
            self.params[field].admits(value) for field, value in values.items()
        )

    def sample(self, rng: random.Random) -> Action:
        values = {field: param.sample(rng) for field, param in self.params.items()}
        return msgspec.structs.replace(self.action, **values)


Choice = Action | Template


class Illegal(Exception):
    """A refusal: why, and the numbered rule that says so."""

    def __init__(self, rule: str | None, text: Text | Message | str) -> None:
        self.rule = rule
        self.text = Text(text) if isinstance(text, str) else text
        super().__init__(f"{rule}: {self.text.en}" if rule else self.text.en)


def action_of(choice: Choice) -> Action:
    return choice.action if isinstance(choice, Template) else choice


def admits(choices: Sequence[Choice], action: Action) -> bool:
    return action in choices or any(
        isinstance(choice, Template) and choice.admits(action) for choice in choices
    )


def random_action(choices: Sequence[Choice], rng: random.Random) -> Action:
    choice = choices[int(rng.random() * len(choices))]
    return choice.sample(rng) if isinstance(choice, Template) else choice
