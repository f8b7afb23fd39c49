"""An edition: a game's cards and board, checked on the way in."""

import json
import re
from typing import TypeVar, dataclass_transform

import msgspec

from games.kit.documents import BadDocument, Json, check_loggable, composed, digest
from games.kit.mismatch import mismatch
from games.kit.words import Catalog, Message

_ = Catalog(__file__)

T = TypeVar("T")

_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")
_NAMING_FIELDS = ("id", "number", "name")
# What é, É, œ, ’, « and their like become when UTF-8 is opened as Windows-1252, or the reverse.
_GARBLED = re.compile("Ã[¡-ª¬-º¼½‰‡€]|Å[“’]|â€[™œ“”¦]|Â[«»°]|\ufffd")


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Strict(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A part of an edition, or a game's options: a misspelt field is an error."""


class Edition:
    """A checked document. A game's subclass adds the typed parts and its look-up tables.

    It is a plain class, not a Struct, so that a state can point to it and snapshots leave it out.
    Matches share it: never change one.
    """

    def __init__(self, document: Json) -> None:
        check_loggable(document)
        self.document = document
        self.digest = digest(document)


def prepared(document: Json) -> Json:
    """A person's file as it enters: accents composed. Raises `BadDocument` if it is garbled."""
    document = composed(document)
    if cause := garbling(document):
        raise BadDocument(cause)
    return document


def with_french(document: Json, shape: type | None) -> Json:
    """An edition whose every `Text` has an `fr`, as frontends expect: its English, if need be."""
    try:
        typed = msgspec.to_builtins(msgspec.convert(document, shape or Json))
    except (ValueError, TypeError):  # The game's own reading says what is wrong, if anything is.
        return document
    return _with_french(document, typed)


def _with_french(given: Json, typed: Json) -> Json:
    """`typed` is the same document with its defaults, where each `Text` has its `fr`."""
    match given, typed:
        case {"en": english}, {"fr": french} if len(given) == 1 and french == english:
            return {"en": english, "fr": english}
        case dict(), dict():
            return {key: _with_french(value, typed.get(key)) for key, value in given.items()}
        case list(), list() | tuple() if len(given) == len(typed):
            return list(map(_with_french, given, typed))
    return given


def garbling(document: Json) -> Message | None:
    """A sentence on the first text that was probably opened in the wrong encoding, if any."""
    if found := _GARBLED.search(json.dumps(document, ensure_ascii=False)):
        return _(
            '"{sample}" looks garbled: UTF-8 was probably opened as Windows-1252, or the reverse',
            sample=found[0],
        )
    return None


def convert(document: Json, shape: type[T]) -> T:
    """Give a document its types. An error names the card and the field."""
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        found = mismatch(document, shape, error)
        if place := place_in(document, found.path):
            raise BadDocument(_("{place}: {cause}", place=place, cause=found.cause)) from None
        raise BadDocument(found.cause) from None
    except UnicodeEncodeError:  # Half of a surrogate pair, which this check finds and names.
        check_loggable(document)
        raise


def place_in(document: Json, path: str) -> str:
    """Turn `.cards[3].amount` into `cards[3] (id "bribe").amount`."""
    place, value = "", document
    for step in _STEP.finditer(path.partition("[...]")[0]):
        field, index = step.groups()
        place += step.group()
        try:
            value = value[field or int(index)]
        except (LookupError, TypeError):  # A key that is not a plain word can't be followed.
            return path.removeprefix(".")
        if index and isinstance(value, dict):
            key = next((key for key in _NAMING_FIELDS if key in value), None)
            if key:
                name = json.dumps(value[key], ensure_ascii=False, separators=(",", ":"))
                place += f" ({key} {name[:60].encode(errors='backslashreplace').decode()})"
    return place.removeprefix(".")
