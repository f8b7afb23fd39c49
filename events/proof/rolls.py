"""Dice that give the log's draws, and keep a record of each for the audit."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from events.proof.verdict import Draw
from games.kit import Dice, Json, KeyedDice

T = TypeVar("T")


class RecordingDice(Dice):
    def __init__(self, seed: bytes, k: int) -> None:
        self._dice = KeyedDice(seed, k)
        self._draws: list[Draw] = []
        self.k = k

    def below(self, bound: int) -> int:
        number = self._dice.below(bound)
        self._draws.append(Draw("below", bound, number))
        return number

    def roll(self, faces: Sequence[T]) -> T:
        face = self._dice.roll(faces)
        self._draws.append(Draw("die", len(faces), _plain(face)))
        return face

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = self._dice.shuffled(items)
        self._draws.append(Draw("shuffle", len(order), _plain(order)))
        return order

    def take(self) -> list[Draw]:
        """What was drawn since the last call."""
        draws, self._draws = self._draws, []
        return draws


def _plain(value: object) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=repr))
