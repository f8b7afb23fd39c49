"""JSON as people save it, and the canonical form that is hashed."""

import codecs
import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from typing import Any, Literal, NoReturn

import msgspec

from games.kit.words import Message, Text

Json = Any
"""Objects, arrays, strings, integers, booleans and null, as plain Python values."""

MAX_DEPTH = 32
MAX_INTEGER = 2**53 - 1

canonical = msgspec.json.Encoder(order="sorted").encode
"""RFC 8785, for the values that `check_loggable` admits."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++)++', re.DOTALL)
_LONGEST_RESPELT = 2000
# Tibetan vowels that are no accent until they are taken apart, into two.
_TWO_ACCENTS = str.maketrans(dict.fromkeys("\u0f73\u0f75\u0f81", "\u0f71"))
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
# A float or a very long integer. A colon after a digit is in a time of day, not before a value.
_ODD_NUMBER = re.compile(rb"[:,\[](?<!\d:)\s*-?\d++(?:[.eE]|(?<=\d{16}))")
_UNLOGGABLE_CHARACTER = re.compile("[\0\ud800-\udfff]")


class BadDocument(ValueError):
    """A document that can't be used. The message names the place and the cause."""

    def __init__(self, message: str | Message, french: str | None = None) -> None:
        super().__init__(str(message))
        self.text = Text(message, french or message) if isinstance(message, str) else message

    @property
    def french(self) -> str | None:
        return None if self.text.fr == self.text.en else self.text.fr


def digest(document: Json) -> str:
    return hashlib.sha256(canonical(document)).hexdigest()


class TooDeep(BadDocument):
    """A document nested past `MAX_DEPTH`."""


class Unloggable(BadDocument):
    def __init__(self, path: str, cause: str) -> None:
        super().__init__(f"{path} {cause}")
        self.path, self.cause = path, cause


def read_json(data: bytes, deepest: int = MAX_DEPTH) -> Json:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a BOM. A key may not appear twice."""
    text = _decode(data)
    if text.count("[") + text.count("{") > deepest:
        steps = map(_STEPS.__getitem__, _ALL_BUT_BRACKETS.sub("", text))
        if any(map(deepest.__lt__, accumulate(steps))):
            raise TooDeep(f"nested more than {deepest} deep")
    try:
        return _parse(text)
    except json.JSONDecodeError as error:
        if not text.strip():
            raise BadDocument("empty, where JSON was expected") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise BadDocument(f"not valid JSON at {where}: {error.msg}") from None
    except BadDocument:
        raise
    except ValueError:
        raise BadDocument("a number has too many digits") from None


def looks_loggable(text: bytes) -> bool:
    """A quick look at JSON text. If it says no, only `check_loggable` can tell."""
    plain = text.isascii() and b"\0" not in text and b"\\u" not in text
    return plain and not _ODD_NUMBER.search(b"[" + text)


def check_loggable(value: Json, path: str = "$") -> None:
    """Refuse what the log's canonical form has no exact spelling for."""
    match value:
        case None | bool():
            pass
        case str():
            if _UNLOGGABLE_CHARACTER.search(value):
                raise Unloggable(path, "holds a NUL or half of a surrogate pair")
        case int():
            if abs(value) > MAX_INTEGER:
                raise Unloggable(path, "is beyond ±(2^53 - 1)")
        case list() | tuple():
            for index, item in enumerate(value):
                check_loggable(item, f"{path}[{index}]")
        case dict():
            for key, item in value.items():
                if not isinstance(key, str) or not key.isascii() or "\0" in key:
                    raise Unloggable(path, f"has the key {key!a:.60}, which is not ASCII text")
                check_loggable(item, f"{path}.{key:.60}")
        case float():
            raise Unloggable(path, f"is {value}, and only whole numbers are allowed")
        case _:
            raise Unloggable(path, f"is a {type(value).__name__}, which JSON can't hold")


def composed(document: Json) -> Json:
    """With each accent as one character (NFC), whichever way the file spelt it."""
    return _each_text(document, partial(_normalise, "NFC"))


def respellings(document: Json) -> Iterator[Json]:
    """The document, then what it may have been before an editor changed how accents are spelt.

    Only a hash or a signature can say which is the original.
    """
    yield document
    for respell in (
        partial(_normalise, "NFC"),
        partial(_normalise, "NFD"),
        _undo_windows_1252,
    ):
        if (other := _each_text(document, respell)) != document:
            yield other


def _each_text(value: Json, change: Callable[[str], str]) -> Json:
    match value:
        case str():
            return value if value.isascii() else change(value)
        case list():
            return [_each_text(item, change) for item in value]
        case dict():
            return {key: _each_text(item, change) for key, item in value.items()}
    return value


def _normalise(form: Literal["NFC", "NFD"], text: str) -> str:
    """Sorting a long run of accents takes quadratic time, and no language has one (UAX #15)."""
    if len(text) > _LONGEST_RESPELT:
        return text
    accents = bytes(map(bool, map(unicodedata.combining, text.translate(_TWO_ACCENTS))))
    return text if b"\1" * 31 in accents else unicodedata.normalize(form, text)


def _undo_windows_1252(text: str) -> str:
    """`Ã©` for `é`: UTF-8 that was opened as Windows-1252, as PowerShell 5 does, and saved."""
    if len(text) > _LONGEST_RESPELT:
        return text
    try:
        # Windows passes the five bytes that the code page lacks through as control characters.
        return b"".join(c.encode("latin-1" if c < "\xa0" else "cp1252") for c in text).decode()
    except UnicodeError:
        return text


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        name = encoding.upper().removesuffix("-SIG")
        likely = name == "UTF-8" and data.lstrip()[:1] in (b"{", b"[", b'"')
        hint = " (accents saved as Windows-1252 or Latin-1?)" if likely else ""
        raise BadDocument(
            f"not {name} text at byte {error.start}{hint}: save it as UTF-8"
        ) from None


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise BadDocument(f"the key {key[:40]!a} appears twice in one object")
            seen.add(key)
    return members


def _constant(name: str) -> NoReturn:
    raise BadDocument(f"{name} is not a JSON value")


def _float(text: str) -> float:
    """Infinity would be written back as null, and so pass for it under a hash."""
    number = float(text)
    if math.isinf(number):
        raise BadDocument("a number has too many digits")
    return number


_parse = json.JSONDecoder(
    object_pairs_hook=_object, parse_constant=_constant, parse_float=_float
).decode
