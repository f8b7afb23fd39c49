"""What the server and the harness share about taking an action back."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from games.kit.dice import Dice

T = TypeVar("T")


class WatchedDice(Dice):
    """Other dice, unchanged, with a note of whether anything was drawn from them."""

    __slots__ = ("_dice", "used")

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.used = False

    def below(self, bound: int) -> int:
        self.used = True
        return self._dice.below(bound)

    def roll(self, faces: Sequence[T]) -> T:
        self.used = True
        return self._dice.roll(faces)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        self.used = True
        return self._dice.shuffled(items)
