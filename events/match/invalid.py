"""A malformed document as a refusal that names the field and the cause."""

import re
from typing import Any, TypeVar

import msgspec

from events.match.refusal import Refusal
from games.kit import BadDocument, Catalog, Json, Message, Text
from games.kit.mismatch import mismatch, shortened

_ = Catalog(__file__)

T = TypeVar("T")

_LEADING_FIELD = re.compile(r"\A([\w.\[\]]+)\s?: ")
_SPELLINGS = {
    "entropy": _("give up to 64 lower-case hex digits"),
    "retry_secret": _("give 32 to 64 hex digits"),
    "rules_version": _("give a number from the game's rules_versions, without quotes, or latest"),
}


def invalid(field: str | None, cause: Message | Text) -> Refusal:
    """A 400 about one field, or about the request as a whole."""
    if field is None:
        return Refusal("invalid_request", _("Invalid request: {cause}", cause=cause))
    field = shortened(field)
    return Refusal("invalid_request", _("{field}: {cause}", field=field, cause=cause), field=field)


def bad_document(field: str | None, error: BadDocument) -> Refusal:
    """A message that starts `name: ` is about that field, within `field` if there is one."""
    found = _LEADING_FIELD.match(str(error))
    if isinstance(error.text, Text):
        causes = [error.text.en, error.text.fr]
        causes = [shortened(_LEADING_FIELD.sub("", each) if found else each) for each in causes]
        path = ".".join(filter(None, (field, found and found[1])))
        return invalid(path or None, Text(*causes))
    if found is None:
        return invalid(field, error.text)
    if field is None:
        return Refusal("invalid_request", error.text, field=found[1])
    whole = _("{field}.{rest}", field=field, rest=error.text)
    return Refusal("invalid_request", whole, field=f"{field}.{found[1]}")


def typed(document: Json, shape: type[T] | Any, under: str = "") -> T:
    """Give a request, or the part of it `under` a field, its types."""
    try:
        value: T = msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        found = mismatch(document, shape, error)
        path = found.path if found.field is None else f"{found.path}.{found.field}"
        field = (under + path).lstrip(".")
        cause = found.cause
        if field in _SPELLINGS and ("matching regex" in cause.en or cause.en.startswith("Invalid")):
            cause = _SPELLINGS[field]
        elif cause.en.startswith("Invalid") and found.allowed:
            cause = _("choose one of {allowed}", allowed=", ".join(map(str, found.allowed)))
        raise invalid(field or None, cause) from None
    except UnicodeEncodeError:
        cause = _("text holds a NUL or half of a surrogate pair")
        raise invalid(under or None, cause) from None
    return value
