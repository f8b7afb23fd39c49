"""What an edition must hold beyond its types, so that no match on it can crash or stall."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from datetime import date

from games.globalliance import board, figures
from games.globalliance import components as parts
from games.globalliance.components import Airport, Box, FreeAgent, Hotel, Square, kind_of
from games.kit import BadDocument, Catalog, Text

_ = Catalog(__file__)

MAX_NAME = 40
MAX_TEXT = 300

SQUARES_OF_A_TERRITORY: dict[type[parts.Place], int] = {
    parts.Insurance: 2,
    parts.Alliance: 2,
    parts.FreeAgent: 1,
    parts.Exchange: 1,
    parts.Casino: 1,
    parts.Lottery: 1,
    parts.Leisure: 1,
    parts.Restaurant: 1,
    parts.Clothes: 1,
    parts.Visit: 1,
}


def check_box(box: Box) -> None:
    _check_text("name", box.name, MAX_NAME)
    _check_text("about", box.about, MAX_TEXT)
    if tuple(territory.id for territory in box.territories) != board.TERRITORIES:
        raise BadDocument(
            _("territories: must be, in order, {ids}", ids=", ".join(board.TERRITORIES))
        )
    _check_numbers("squares", [square.number for square in box.squares], board.SQUARES)
    _check_numbers("characters", [card.number for card in box.characters], figures.CHARACTERS)
    _check_numbers("cards", [card.number for card in box.cards], figures.ALLIANCE_CARDS)

    for square in box.squares:
        _check_square(square, box.squares)
    for entry in board.ENTRIES:
        row = box.squares[entry : entry + board.ROW]
        if sum(isinstance(square, Airport) for square in row) != 1:
            raise BadDocument(
                _(
                    "squares[{first}] to squares[{last}], kind: a row must have exactly one "
                    "airport",
                    first=entry,
                    last=board.exit_of(entry),
                )
            )
    for index, territory in enumerate(box.territories):
        _check_text(f"territories[{index}].name", territory.name, MAX_NAME)
        _check_territory(territory.id, [s for s in box.squares if s.territory == territory.id])

    for character in box.characters:
        place = _place("characters", character.number)
        _check_words(f"{place}.name", character.name, MAX_NAME)
        _check_text(f"{place}.traits", character.traits, MAX_NAME)
        if not _is_birthday(character.birthday):
            raise BadDocument(
                _('{place}.birthday: must be a month and a day, such as "03-21"', place=place)
            )
    for card in box.cards:
        _check_text(f"{_place('cards', card.number)}.text", card.text, MAX_TEXT)
    immunities = sum(isinstance(card, parts.Immunity) for card in box.cards)
    if immunities != figures.IMMUNITY_CARDS:
        raise BadDocument(
            _(
                "cards, effect: {due} must be immunity, and {found} are",
                due=figures.IMMUNITY_CARDS,
                found=immunities,
            )
        )


def _place(part: str, number: int) -> str:
    return f"{part}[{number}] (number {number})"


def _check_numbers(part: str, numbers: Sequence[int], count: int) -> None:
    for index, number in enumerate(numbers[:count]):
        if number != index:
            raise BadDocument(
                _(
                    "{place}.number: must be {index}, as they are listed in order from 0",
                    place=f"{part}[{index}] (number {number})",
                    index=index,
                )
            )
    if len(numbers) != count:
        raise BadDocument(
            _(
                "{part}: there must be {due}, and there are {found}",
                part=part,
                due=count,
                found=len(numbers),
            )
        )


def _check_square(square: Square, squares: Sequence[Square]) -> None:
    number = square.number
    place = _place("squares", number)
    _check_text(f"{place}.name", square.name, MAX_NAME)
    territory, level = board.TERRITORIES[board.TERRITORY_OF[number]], board.level_of(number)
    if square.territory != territory:
        raise BadDocument(_("{place}.territory: this square is in {id}", place=place, id=territory))
    if square.level != level:
        raise BadDocument(
            _("{place}.level: this square is on level {level}", place=place, level=level)
        )
    if isinstance(square, Hotel) != (number in board.HOTELS):
        raise BadDocument(
            _("{place}.kind: the first and last of a row are hotels, and no other", place=place)
        )
    if isinstance(square, Airport) and (square.fare_up is None) != (level == board.LEVELS):
        raise BadDocument(
            _("{place}.fare_up: levels 1 to 3 must have one, and level 4 none", place=place)
        )
    if isinstance(square, Hotel) and square.via is not None:
        twin = squares[square.via] if square.via in board.HOTELS else None
        if not isinstance(twin, Hotel) or twin.via != number or twin.territory == territory:
            raise BadDocument(
                _(
                    "{place}.via: must be a hotel of another territory whose own via is {number}",
                    place=place,
                    number=number,
                )
            )


def _check_territory(territory: str, squares: Sequence[Square]) -> None:
    counts: Counter[type[parts.Place]] = Counter(type(square) for square in squares)
    for shape, count in SQUARES_OF_A_TERRITORY.items():
        if counts[shape] > count:
            numbers = ", ".join(str(s.number) for s in squares if type(s) is shape)
            raise BadDocument(
                _(
                    "squares {numbers}, kind: {id} may have only {most} {kind}",
                    numbers=numbers,
                    id=territory,
                    most=count,
                    kind=kind_of(shape),
                )
            )
    themed: dict[str, int] = {}
    for square in squares:
        if isinstance(square, Hotel | FreeAgent):
            first = themed.setdefault(square.theme, square.number)
            if first != square.number:
                raise BadDocument(
                    _(
                        "{place}.theme: square {first} of {id} already has {theme}",
                        place=_place("squares", square.number),
                        first=first,
                        id=territory,
                        theme=square.theme,
                    )
                )


def _check_text(place: str, text: Text, limit: int) -> None:
    _check_words(f"{place}.en", text.en, limit)
    _check_words(f"{place}.fr", text.fr, limit)


def _check_words(place: str, words: str, limit: int) -> None:
    if not words.strip() or len(words) > limit:
        raise BadDocument(
            _(
                "{place}: must have 1 to {most} characters, not all of them spaces",
                place=place,
                most=limit,
            )
        )
    if any(unicodedata.category(letter) == "Cc" for letter in words):
        raise BadDocument(_("{place}: must be one line, with no control character", place=place))


def _is_birthday(birthday: str) -> bool:
    if not re.fullmatch(r"[0-9]{2}-[0-9]{2}", birthday):
        return False
    try:
        date.fromisoformat(f"2000-{birthday}")  # A leap year, for 02-29.
    except ValueError:
        return False
    return True
