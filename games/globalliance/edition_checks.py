"""What an edition must hold beyond its types, so that no match on it can crash or stall."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from datetime import date

from games.globalliance import board, figures
from games.globalliance import components as parts
from games.globalliance.components import Airport, Box, FreeAgent, Hotel, Square, kind_of
from games.kit import BadDocument, Text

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
        raise BadDocument(f"territories: must be, in order, {', '.join(board.TERRITORIES)}")
    _check_numbers("squares", [square.number for square in box.squares], board.SQUARES)
    _check_numbers("characters", [card.number for card in box.characters], figures.CHARACTERS)
    _check_numbers("cards", [card.number for card in box.cards], figures.ALLIANCE_CARDS)

    for square in box.squares:
        _check_square(square, box.squares)
    for entry in board.ENTRIES:
        row = box.squares[entry : entry + board.ROW]
        if sum(isinstance(square, Airport) for square in row) != 1:
            raise BadDocument(
                f"squares[{entry}] to squares[{board.exit_of(entry)}], kind: "
                "a row must have exactly one airport"
            )
    for index, territory in enumerate(box.territories):
        _check_text(f"territories[{index}].name", territory.name, MAX_NAME)
        _check_territory(territory.id, [s for s in box.squares if s.territory == territory.id])

    for character in box.characters:
        place = _place("characters", character.number)
        _check_words(f"{place}.name", character.name, MAX_NAME)
        _check_text(f"{place}.traits", character.traits, MAX_NAME)
        if not _is_birthday(character.birthday):
            raise BadDocument(f'{place}.birthday: must be a month and a day, such as "03-21"')
    for card in box.cards:
        _check_text(f"{_place('cards', card.number)}.text", card.text, MAX_TEXT)
    immunities = sum(isinstance(card, parts.Immunity) for card in box.cards)
    if immunities != figures.IMMUNITY_CARDS:
        raise BadDocument(
            f"cards, effect: {figures.IMMUNITY_CARDS} must be immunity, and {immunities} are"
        )


def _place(part: str, number: int) -> str:
    return f"{part}[{number}] (number {number})"


def _check_numbers(part: str, numbers: Sequence[int], count: int) -> None:
    for index, number in enumerate(numbers[:count]):
        if number != index:
            raise BadDocument(
                f"{part}[{index}] (number {number}).number: must be {index}, "
                "as they are listed in order from 0"
            )
    if len(numbers) != count:
        raise BadDocument(f"{part}: there must be {count}, and there are {len(numbers)}")


def _check_square(square: Square, squares: Sequence[Square]) -> None:
    number = square.number
    place = _place("squares", number)
    _check_text(f"{place}.name", square.name, MAX_NAME)
    territory, level = board.TERRITORIES[board.TERRITORY_OF[number]], board.level_of(number)
    if square.territory != territory:
        raise BadDocument(f"{place}.territory: this square is in {territory}")
    if square.level != level:
        raise BadDocument(f"{place}.level: this square is on level {level}")
    if isinstance(square, Hotel) != (number in board.HOTELS):
        raise BadDocument(f"{place}.kind: the first and last of a row are hotels, and no other")
    if isinstance(square, Airport) and (square.fare_up is None) != (level == board.LEVELS):
        raise BadDocument(f"{place}.fare_up: levels 1 to 3 must have one, and level 4 none")
    if isinstance(square, Hotel) and square.via is not None:
        twin = squares[square.via] if square.via in board.HOTELS else None
        if not isinstance(twin, Hotel) or twin.via != number or twin.territory == territory:
            raise BadDocument(
                f"{place}.via: must be a hotel of another territory whose own via is {number}"
            )


def _check_territory(territory: str, squares: Sequence[Square]) -> None:
    counts: Counter[type[parts.Place]] = Counter(type(square) for square in squares)
    for shape, count in SQUARES_OF_A_TERRITORY.items():
        if counts[shape] > count:
            numbers = ", ".join(str(s.number) for s in squares if type(s) is shape)
            raise BadDocument(
                f"squares {numbers}, kind: {territory} may have only {count} {kind_of(shape)}"
            )
    themed: dict[str, int] = {}
    for square in squares:
        if isinstance(square, Hotel | FreeAgent):
            first = themed.setdefault(square.theme, square.number)
            if first != square.number:
                raise BadDocument(
                    f"{_place('squares', square.number)}.theme: square {first} of {territory} "
                    f"already has {square.theme}"
                )


def _check_text(place: str, text: Text, limit: int) -> None:
    _check_words(f"{place}.en", text.en, limit)
    _check_words(f"{place}.fr", text.fr, limit)


def _check_words(place: str, words: str, limit: int) -> None:
    if not words.strip() or len(words) > limit:
        raise BadDocument(f"{place}: must have 1 to {limit} characters, not all of them spaces")
    if any(unicodedata.category(letter) == "Cc" for letter in words):
        raise BadDocument(f"{place}: must be one line, with no control character")


def _is_birthday(birthday: str) -> bool:
    if not re.fullmatch(r"[0-9]{2}-[0-9]{2}", birthday):
        return False
    try:
        date.fromisoformat(f"2000-{birthday}")  # A leap year, for 02-29.
    except ValueError:
        return False
    return True
