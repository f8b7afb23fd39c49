"""JSON as people save it, and the canonical form that is hashed."""

import hashlib
import json
import math
import re
import unicodedata
from typing import Any, NoReturn

import msgspec

from games.kit.words import Catalog, Message, Text

_ = Catalog(__file__)

Json = Any
"""Objects, arrays, strings, integers, booleans and null, as plain Python values."""

MAX_DEPTH = 32
MAX_INTEGER = 2**53 - 1

canonical = msgspec.json.Encoder(order="sorted").encode
"""RFC 8785, for the values that `check_loggable` admits."""

_LONG_NUMBER = _("a number has too many digits")
_LAST_COMMA = _("is there a comma after the last item?")
_SLIPS = {
    "`": _("remove the code fence"),
    "/": _("JSON has no comments"),
    "“": _("use straight quotes"),
    "]": _LAST_COMMA,
    "}": _LAST_COMMA,
}
"""The likely cause of a syntax error, by the character at which the parser stopped."""
# A float or a very long integer. A colon after a digit is in a time of day, not before a value.
_ODD_NUMBER = re.compile(rb"[:,\[](?<!\d:)\s*-?\d++(?:[.eE]|(?<=\d{16}))")
_CONTROL_BYTE = re.compile(rb"[\0-\x08\x0e-\x1f]")
"""JSON that was saved as Windows-1252 or Latin-1 has none."""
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
    """The SHA-256 of the canonical form, in hex."""
    return hashlib.sha256(canonical(document)).hexdigest()


class TooDeep(BadDocument):
    """A document nested past `MAX_DEPTH`."""


class Unloggable(BadDocument):
    """A value, at `path`, that the canonical form has no exact spelling for."""

    def __init__(self, path: str, cause: Message) -> None:
        super().__init__(_("{path} {cause}", path=path, cause=cause))
        self.path, self.cause = path, cause


def read_json(data: bytes, deepest: int | None = MAX_DEPTH) -> Json:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a BOM. A key may not appear twice."""
    try:
        document = json.loads(
            data, object_pairs_hook=unique_members, parse_constant=_constant, parse_float=_float
        )
        if deepest and data.count(b"[") + data.count(b"{") > deepest:
            _check_depth(document, deepest)
    except RecursionError:
        raise TooDeep(_("nested more than {levels} deep", levels=deepest)) from None
    except UnicodeDecodeError as error:
        if _CONTROL_BYTE.search(data):
            why = _("not text: it is a picture, an archive or another binary file, or is damaged")
            raise BadDocument(why) from None
        raise BadDocument(
            _(
                "not {encoding} text at byte {byte} (accents saved as Windows-1252 or Latin-1?): "
                "save it as UTF-8",
                encoding=error.encoding.upper(),
                byte=error.start,
            )
        ) from None
    except json.JSONDecodeError as error:
        raise BadDocument(_syntax_error(error)) from None
    except BadDocument:
        raise
    except ValueError:
        raise BadDocument(_LONG_NUMBER) from None
    return document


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
                raise Unloggable(path, _("holds a NUL or half of a surrogate pair"))
        case int():
            if abs(value) > MAX_INTEGER:
                raise Unloggable(path, _("is beyond ±(2^53 - 1)"))
        case list() | tuple():
            for index, item in enumerate(value):
                check_loggable(item, f"{path}[{index}]")
        case dict():
            for key, item in value.items():
                if not isinstance(key, str) or not key.isascii() or "\0" in key:
                    raise Unloggable(
                        path, _("has the key {key}, which is not ASCII text", key=ascii(key)[:60])
                    )
                check_loggable(item, f"{path}.{key:.60}")
        case float():
            raise Unloggable(
                path, _("is {value}, and only whole numbers are allowed", value=str(value))
            )
        case _:
            raise Unloggable(
                path, _("is a {kind}, which JSON can't hold", kind=type(value).__name__)
            )


def composed(value: Json) -> Json:
    """The value with each accent as one character (NFC), whichever way the file spelt it."""
    match value:
        case str() if not value.isascii():
            # Sorting a long run of accents takes quadratic time, and no language has one (UAX #15).
            kinds = bytes(ord(unicodedata.category(character)[0]) for character in value)
            return value if b"M" * 31 in kinds else unicodedata.normalize("NFC", value)
        case list():
            return [composed(item) for item in value]
        case dict():
            return {key: composed(item) for key, item in value.items()}
    return value


def unique_members(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    """An object's members as a dict. Raises `BadDocument` for a key that appears twice."""
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _value in pairs:
            if key in seen:
                raise BadDocument(
                    _("the key {key} appears twice in one object", key=ascii(key[:40]))
                )
            seen.add(key)
    return members


def _syntax_error(error: json.JSONDecodeError) -> Message:
    if not error.doc.strip():
        return _("empty, where JSON was expected")
    line, column = error.lineno, error.colno
    if slip := _SLIPS.get(error.doc[error.pos : error.pos + 1]):
        return _(
            "not valid JSON at line {line}, column {column}: {slip}",
            line=line,
            column=column,
            slip=slip,
        )
    return _(
        "not valid JSON at line {line}, column {column}: {english}",
        line=line,
        column=column,
        english=error.msg.removesuffix(" at").removesuffix(" starting"),
    )


def _check_depth(value: Json, levels: int) -> None:
    """Raise `RecursionError`, as the parser does at its own limit, past `levels` of nesting."""
    if isinstance(value, dict | list):
        if not levels:
            raise RecursionError
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, levels - 1)


def _constant(name: str) -> NoReturn:
    raise BadDocument(_("{name} is not a JSON value", name=name))


def _float(text: str) -> float:
    """A finite number. Infinity would be written back as null, and pass for it under a hash."""
    number = float(text)
    if math.isinf(number):
        raise BadDocument(_LONG_NUMBER)
    return number
