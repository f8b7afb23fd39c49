"""F1: the cards, as an edition's document spells them."""

from typing import Annotated, Literal

from msgspec import Meta

from games.kit import Strict

ROUNDS = 8
HAND = 3
ADVANCED_DEAL = 5
MAX_SEATS = 6

MIN_REGIONS = MAX_SEATS * HAND + (MAX_SEATS + 1) * (ROUNDS - 1)
MIN_SANCTUARIES = MAX_SEATS * (ROUNDS - 1)
MAX_CARDS = 500

Biome = Literal["red", "green", "blue", "yellow"]
Countable = Biome | Literal["stone", "chimera", "thistle", "clue", "night", "biome_set"]
Number = Annotated[int, Meta(ge=1, le=9999)]
Few = Annotated[int, Meta(ge=0, le=9)]

BIOMES: tuple[Biome, ...] = ("red", "green", "blue", "yellow")
SYMBOLS = ("stone", "chimera", "thistle")


class Symbols(Strict):
    stone: Few = 0
    chimera: Few = 0
    thistle: Few = 0

    def counts(self) -> dict[str, int]:
        return {symbol: count for symbol in SYMBOLS if (count := getattr(self, symbol))}


class Card(Strict, kw_only=True):
    number: Number
    night: bool = False
    clues: Few = 0
    symbols: Symbols = Symbols()
    fame: Annotated[int, Meta(ge=0, le=999)] = 0
    per: Annotated[tuple[Countable, ...], Meta(max_length=2)] = ()
    """What the fame is multiplied by: one thing or two biomes. Empty for flat fame."""


class Region(Card, kw_only=True):
    biome: Biome
    needs: Symbols = Symbols()


class Sanctuary(Card, kw_only=True):
    biome: Biome | None = None


class Cards(Strict, kw_only=True):
    """An edition of Faraway. It has enough cards for six seats."""

    name: Annotated[str, Meta(max_length=100)] = ""
    credit: Annotated[str, Meta(max_length=500)] = ""
    regions: Annotated[list[Region], Meta(min_length=MIN_REGIONS, max_length=MAX_CARDS)]
    sanctuaries: Annotated[list[Sanctuary], Meta(min_length=MIN_SANCTUARIES, max_length=MAX_CARDS)]


class Face:
    """What a card shows and asks for, in the form that scoring counts with."""

    __slots__ = ("clues", "fame", "needs", "per", "shows")

    def __init__(self, card: Region | Sanctuary) -> None:
        shown = {**card.symbols.counts(), "clue": card.clues, "night": int(card.night)}
        if card.biome:
            shown[card.biome] = 1
        self.shows = tuple((thing, count) for thing, count in shown.items() if count)
        self.needs = tuple(card.needs.counts().items()) if isinstance(card, Region) else ()
        self.clues = card.clues
        self.fame = card.fame
        self.per = card.per

    def add_to(self, tally: dict[str, int]) -> None:
        for thing, count in self.shows:
            tally[thing] += count


def blank_tally() -> dict[str, int]:
    """A count of each thing that a card can show."""
    return dict.fromkeys((*BIOMES, *SYMBOLS, "clue", "night"), 0)
