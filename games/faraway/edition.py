"""A checked edition, with all that can be worked out once for its matches."""

from collections.abc import Sequence

from games.faraway.actions import DraftRegion, KeepSanctuary, PlayRegion
from games.faraway.components import BIOMES, Cards, Face, Region, Sanctuary
from games.faraway.words.cards import describe
from games.kit import LANGUAGES, BadDocument, Edition, Json, Voice, convert


class FarawayEdition(Edition):
    """Every table is keyed by card number; the words are keyed by language first."""

    def __init__(self, document: Json) -> None:
        cards = convert(document, Cards)
        _check("regions", cards.regions)
        _check("sanctuaries", cards.sanctuaries)
        super().__init__(document)
        self.regions = {card.number: Face(card) for card in cards.regions}
        self.sanctuaries = {card.number: Face(card) for card in cards.sanctuaries}
        self.region_words = _words(cards.regions)
        self.sanctuary_words = _words(cards.sanctuaries)
        self.plays = {number: PlayRegion(number) for number in self.regions}
        self.drafts = {number: DraftRegion(number) for number in self.regions}
        self.keeps = {number: KeepSanctuary(number) for number in self.sanctuaries}


def _check(deck: str, cards: Sequence[Region | Sanctuary]) -> None:
    first_with: dict[int, int] = {}
    for index, card in enumerate(cards):
        place = f"{deck}[{index}] (number {card.number})"
        if (first := first_with.setdefault(card.number, index)) != index:
            raise BadDocument(f"{place}.number: {deck}[{first}] has the same number")
        if len(card.per) == 2 and len(set(card.per) & set(BIOMES)) != 2:
            raise BadDocument(f"{place}.per: a pair must be two different biomes")
        if card.per and not card.fame:
            raise BadDocument(f"{place}.fame: a card with `per` needs fame to multiply")


def _words(cards: Sequence[Region | Sanctuary]) -> dict[str, dict[int, str]]:
    return {
        lang: {card.number: describe(card, Voice(lang)) for card in cards} for lang in LANGUAGES
    }
