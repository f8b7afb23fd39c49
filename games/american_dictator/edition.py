"""An edition, checked so that no match can crash or stall on it, with its look-up tables."""

import unicodedata
from collections.abc import Sequence

from games.american_dictator.components import (
    Box,
    Card,
    City,
    GetElected,
    MoveBy,
    MoveTo,
    OnIce,
    Pardoned,
    Square,
    SupremeCourt,
)
from games.kit import BadDocument, Catalog, Edition, Json, Message, Text, convert

_ = Catalog(__file__)

START = 0
FEWEST_CITIES = 13
LONGEST_NAME = 60
LONGEST_TEXT = 400


class DictatorEdition(Edition):
    def __init__(self, document: Json) -> None:
        box = convert(document, Box)
        _check_text("name", box.name, LONGEST_NAME)
        _check_text("about", box.about, LONGEST_TEXT)
        self.squares = box.squares
        self.square_of = _numbered("squares", box.squares)
        self.cities = {city.id: city for city in box.squares if isinstance(city, City)}
        _check_board(box, len(self.cities))
        _only(box, GetElected)
        self.ice = _only(box, OnIce)
        self.court = _only(box, SupremeCourt)
        self.top_price = max(city.price for city in self.cities.values())
        self.cards = {card: box.cards[n] for card, n in _numbered("cards", box.cards).items()}
        _check_cards(box, self.square_of)
        self.deck = [card.id for card in box.cards for _ in range(card.copies)]
        super().__init__(document)


def _fault(place: str, cause: Message) -> BadDocument:
    return BadDocument(_("{place}: {cause}", place=place, cause=cause))


def _place(section: str, index: int, part: Square | Card) -> str:
    return f'{section}[{index}] (id "{part.id}")'


def _numbered(section: str, parts: Sequence[Square | Card]) -> dict[str, int]:
    found: dict[str, int] = {}
    for index, part in enumerate(parts):
        if part.id != part.id.strip():  # The pattern's `$` admits a final newline.
            raise _fault(f"{section}[{index}].id", _("{id!r} ends with a line break", id=part.id))
        if part.id in found:
            place, first = _place(section, index, part), f"{section}[{found[part.id]}]"
            raise _fault(f"{place}.id", _("{first} has the same id", first=first))
        found[part.id] = index
    return found


def _only(box: Box, kind: type[Square]) -> int:
    tag = kind.__struct_config__.tag
    found = [index for index, square in enumerate(box.squares) if isinstance(square, kind)]
    if not found:
        raise _fault("squares", _('one square must have the kind "{tag}"', tag=tag))
    if len(found) > 1:
        place = _place("squares", found[1], box.squares[found[1]])
        raise _fault(
            f"{place}.kind",
            _('squares[{found}] is already the "{tag}" square', found=found[0], tag=tag),
        )
    return found[0]


def _check_text(place: str, text: Text, longest: int) -> None:
    for lang, words in (("en", text.en), ("fr", text.fr)):
        if not words.strip() or len(words) > longest:
            raise _fault(
                f"{place}.{lang}",
                _("must be 1 to {longest} characters, and not blank", longest=longest),
            )
        if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in words):
            raise _fault(f"{place}.{lang}", _("must be one line, with no control character"))


def _check_board(box: Box, cities: int) -> None:
    if cities < FEWEST_CITIES:
        raise _fault(
            "squares",
            _(
                "{cities} cities, and it can take {fewest_cities} to win",
                cities=cities,
                fewest_cities=FEWEST_CITIES,
            ),
        )
    if not isinstance(box.squares[START], GetElected):
        place = _place("squares", START, box.squares[START])
        raise _fault(f"{place}.kind", _('the first square must be "get_elected"'))
    if list(box.corners) != sorted(set(box.corners) & set(range(len(box.squares)))):
        last = len(box.squares) - 1
        raise _fault(
            "corners", _("must be five squares from 0 to {last}, in rising order", last=last)
        )
    for index, square in enumerate(box.squares):
        _check_text(f"{_place('squares', index, square)}.name", square.name, LONGEST_NAME)


def _check_cards(box: Box, square_of: dict[str, int]) -> None:
    for index, card in enumerate(box.cards):
        place = _place("cards", index, card)
        _check_text(f"{place}.text", card.text, LONGEST_TEXT)
        if isinstance(card, MoveTo) and card.to not in square_of:
            raise _fault(f"{place}.to", _("no square has the id {to!r}", to=card.to))
        if isinstance(card, MoveBy) and not 0 < abs(card.steps) < len(box.squares):
            most = len(box.squares) - 1
            raise _fault(
                f"{place}.steps", _("must be 1 to {most} squares, forward or back", most=most)
            )
    if all(isinstance(card, Pardoned) for card in box.cards):
        raise _fault("cards", _('with only "pardoned" cards, which are kept, the deck runs dry'))
