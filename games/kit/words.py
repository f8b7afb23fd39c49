"""Words for people, in English and French."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

LANGUAGES = ("en", "fr")


class Text(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    fr: str


class ValueLabel(msgspec.Struct, frozen=True, omit_defaults=True):
    """Words, and a price, for one value of a `OneOf` parameter."""

    value: Any
    label: str
    cost: int | None = None


class Label(msgspec.Struct, frozen=True):
    """Words for a choice, with what it would cost, so that a frontend needs no rules code."""

    text: str
    cost: int | None = None
    values: dict[str, list[ValueLabel]] | None = None
    """By parameter, in the order of its `OneOf`."""


class SheetLine(msgspec.Struct, frozen=True):
    """One line of a score sheet, in words."""

    text: str
    points: int | None = None


class Voice:
    """Speaks one language, and knows what to call each seat.

    A name is a person's own text: put it into a sentence, and never format that sentence again.
    """

    __slots__ = ("french", "lang", "names")

    def __init__(self, lang: str = "en", names: Sequence[str | None] = ()) -> None:
        self.lang = lang
        self.french = lang == "fr"
        self.names = names

    def __call__(self, en: str, fr: str) -> str:
        return fr if self.french else en

    def say(self, text: Text) -> str:
        return text.fr if self.french else text.en

    def seat(self, seat: int) -> str:
        name = self.names[seat] if 0 <= seat < len(self.names) else None
        return name or (f"Siège {seat}" if self.french else f"Seat {seat}")

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", "\u202f") if self.french else f"{value:,}"

    def money(self, dollars: int) -> str:
        if self.french:
            return self.number(dollars) + "\u00a0$"
        return f"-${-dollars:,}" if dollars < 0 else f"${dollars:,}"

    def join(self, items: Iterable[object]) -> str:
        """`a, b and c`."""
        *most, last = [str(item) for item in items] or [""]
        return f"{', '.join(most)} {self('and', 'et')} {last}" if most else last
