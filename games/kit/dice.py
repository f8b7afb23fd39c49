"""Chance: the log's provable dice, and stand-ins for simulations and tests."""

import copy
import hmac
import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

D6 = (1, 2, 3, 4, 5, 6)
_WORDS = 1 << 64


def mac(key: bytes, message: bytes) -> bytes:
    """HMAC-SHA256. Not `hmac.digest`, which hands the interpreter to another thread every time."""
    return hmac.new(key, message, "sha256").digest()


class Dice(ABC):
    """A game's only source of chance."""

    __slots__ = ()

    @abstractmethod
    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely."""

    def roll(self, faces: Sequence[T]) -> T:
        """One of `faces`: a die, or a blind pick from any list."""
        return faces[self.below(len(faces))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        below = self.below
        for last in range(len(order) - 1, 0, -1):
            other = below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


class KeyedDice(Dice):
    """The dice of a match's `k`-th action (0 is the set-up), as docs/log.md defines them."""

    __slots__ = ("k", "seed", "used")

    def __init__(self, seed: bytes, k: int) -> None:
        self.seed = seed
        self.k = k
        self.used = 0

    def below(self, bound: int) -> int:
        fair = _WORDS - _WORDS % bound
        while True:
            digest = mac(self.seed, b"%d:%d" % (self.k, self.used))
            self.used += 1
            word = int.from_bytes(digest[:8], "big")
            if word < fair:
                return word % bound


class QuickDice(Dice):
    """Seeded dice that prove nothing, for play that is not recorded."""

    __slots__ = ("_random",)

    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(f"dice {seed}")

    def __copy__(self) -> "QuickDice":
        """A copy that goes on alone."""
        other = QuickDice.__new__(QuickDice)
        other._random = copy.copy(self._random)
        return other

    def below(self, bound: int) -> int:
        return int(self._random.random() * bound)


class LoadedDice(QuickDice):
    """Dice for tests: each roll shows the next face given. Shuffles stay random."""

    __slots__ = ("faces",)

    def __init__(self, faces: Iterable[Any]) -> None:
        super().__init__()
        self.faces = deque(faces)

    def __copy__(self) -> "LoadedDice":
        other = LoadedDice(self.faces)
        other._random = copy.copy(self._random)
        return other

    def roll(self, faces: Sequence[T]) -> T:
        if not self.faces:
            raise LookupError(f"a die {faces} was rolled after the last loaded face")
        face: T = self.faces.popleft()
        if face not in faces:
            raise LookupError(f"the die {faces} has no face {face!r}")
        return face
