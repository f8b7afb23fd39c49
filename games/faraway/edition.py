"""A checked edition, with all that can be worked out once for its matches."""

from collections.abc import Sequence

from games.faraway.actions import DraftRegion, KeepSanctuary, PlayRegion
from games.faraway.components import BIOMES, Cards, Face, Region, Sanctuary
from games.faraway.descriptions import Descriptions
from games.kit import BadDocument, Catalog, Edition, Json, convert

_ = Catalog(__file__)


class FarawayEdition(Edition):
    """Every table is keyed by card number; the words are keyed by language first."""

    def __init__(self, document: Json) -> None:
        cards = convert(document, Cards)
        _check("regions", cards.regions)
        _check("sanctuaries", cards.sanctuaries)
        super().__init__(document)
        self.regions = {card.number: Face(card) for card in cards.regions}
        self.sanctuaries = {card.number: Face(card) for card in cards.sanctuaries}
        self.region_words = Descriptions(cards.regions)
        self.sanctuary_words = Descriptions(cards.sanctuaries)
        self.plays = {number: PlayRegion(number) for number in self.regions}
        self.drafts = {number: DraftRegion(number) for number in self.regions}
        self.keeps = {number: KeepSanctuary(number) for number in self.sanctuaries}


def _check(deck: str, cards: Sequence[Region | Sanctuary]) -> None:
    first_with: dict[int, int] = {}
    for index, card in enumerate(cards):
        place = f"{deck}[{index}] (number {card.number})"
        if (first := first_with.setdefault(card.number, index)) != index:
            raise BadDocument(
                _(
                    "{place}.number: {deck}[{first}] has the same number",
                    place=place,
                    deck=deck,
                    first=first,
                )
            )
        if len(card.per) == 2 and len(set(card.per) & set(BIOMES)) != 2:
            raise BadDocument(_("{place}.per: a pair must be two different biomes", place=place))
        if card.per and not card.fame:
            raise BadDocument(
                _("{place}.fame: a card with `per` needs fame to multiply", place=place)
            )
