"""A card's face in words, so that a match can be played without pictures."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from games.faraway.components import BIOMES, Region, Sanctuary
from games.kit import Catalog, Message, Voice

_ = Catalog(__file__)

_COLOURS = {
    "red": _("red"),
    "green": _("green"),
    "blue": _("blue"),
    "yellow": _("yellow"),
}
_EACH = {
    "stone": _("stone"),
    "chimera": _("chimera"),
    "thistle": _("thistle"),
    "clue": _("clue"),
    "night": _("night card"),
    "biome_set": _("set of four colours"),
}
_COUNTED: dict[str, Callable[[int], Message]] = {
    "stone": lambda n: _.plural("{count} stone", "{count} stones", n),
    "chimera": lambda n: _.plural("{count} chimera", "{count} chimeras", n),
    "thistle": lambda n: _.plural("{count} thistle", "{count} thistles", n),
    "clue": lambda n: _.plural("{count} clue", "{count} clues", n),
}


def amounts(counts: Mapping[str, int]) -> list[Message]:
    """`2 stones`, `1 thistle`."""
    return [_COUNTED[thing](count) for thing, count in counts.items()]


def reward(fame: int, per: Sequence[str]) -> Message:
    """`2 fame per green or yellow card`."""
    if not per:
        return _("{fame} fame", fame=fame)
    if per[0] not in BIOMES:
        return _("{fame} fame per {thing}", fame=fame, thing=_EACH[per[0]])
    colour = _COLOURS[per[0]]
    if len(per) > 1:
        colour = _("{one} or {other}", one=colour, other=_COLOURS[per[1]])
    return _("{fame} fame per {colour} card", fame=fame, colour=colour)


def describe(card: Region | Sanctuary) -> Message:
    """`region 17 (blue; shows 1 stone; needs 2 chimeras; 3 fame per stone)`."""
    face, *more = _parts(card)
    for part in more:
        face = _("{first}; {second}", first=face, second=part)
    if isinstance(card, Region):
        return _("region {number} ({face})", number=card.number, face=face)
    return _("sanctuary {number} ({face})", number=card.number, face=face)


def _parts(card: Region | Sanctuary) -> Iterator[Message]:
    colour = _COLOURS[card.biome] if card.biome else _("no colour")
    yield _("{colour}, night", colour=colour) if card.night else colour
    if shown := card.symbols.counts() | ({"clue": card.clues} if card.clues else {}):
        yield _("shows {things:list}", things=amounts(shown))
    if isinstance(card, Region) and (needs := card.needs.counts()):
        yield _("needs {things:list}", things=amounts(needs))
    if card.fame:
        yield reward(card.fame, card.per)


class Descriptions(dict[str, dict[int, str]]):
    """A deck's cards in words, by language and number. A language is worked out when first used."""

    def __init__(self, cards: Sequence[Region | Sanctuary]) -> None:
        self._cards = cards

    def __missing__(self, lang: str) -> dict[int, str]:
        said = self[lang] = {card.number: Voice(lang).say(describe(card)) for card in self._cards}
        return said
