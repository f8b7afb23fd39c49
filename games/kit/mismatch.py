"""Why a document doesn't fit its type: msgspec's English, and our own words for other languages."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from games.kit.words import Catalog, Message

_ = Catalog(__file__)

_STEP = re.compile(r"\.([^.\[]+)|\[(\d+|\.\.\.)\]")
_NAMED_FIELD = re.compile(r"(unknown|missing required) field `(.*)`", re.DOTALL)
_LONGEST = 1000


class Mismatch(NamedTuple):
    path: str
    """Such as `.cards[3].amount`."""
    field: str | None
    """The field at that place which is missing or unknown, if that is the fault."""
    cause: Message
    allowed: list[Any]
    """The values that the place takes, if its type lists them."""


def mismatch(document: Any, shape: Any, error: msgspec.ValidationError) -> Mismatch:
    """Other languages are told what the type wants, so no English is taken apart for them."""
    english, _at, path = str(error).partition(" - at `$")
    english, path = shortened(english), path.rstrip("`")
    wanted = _follow(inspect.type_info(shape), document, path)
    field = None
    if named := _NAMED_FIELD.search(str(error).partition(" - at `$")[0]):
        field = shortened(named[2])
        if named[1] == "unknown":
            cause = _("unknown field `{field}`", field=field)
        else:
            cause = _("the field `{field}` is missing", field=field)
    elif wanted and error.__cause__ is None:  # Else a game's own check raised it, in its own words.
        first, *others = _descriptions(wanted)
        for other in others:
            first = _("{one}, or {other}", one=first, other=other)
        cause = _("it must be {wanted}", wanted=first)
    else:
        cause = _("this is not accepted: {cause}", cause=english)
    return Mismatch(path, field, msgspec.structs.replace(cause, _english=english), _listed(wanted))


def shortened(text: str) -> str:
    """A part of a document, short enough to quote, and with no half of a surrogate pair."""
    return text[:_LONGEST].encode(errors="backslashreplace").decode()


def _follow(root: inspect.Type, value: Any, path: str) -> list[inspect.Type]:
    """The types that the value at the end of a path may have."""
    types = _members(root)
    for name, index in _STEP.findall(path):
        types = [member for each in types for member in _inside(each, value, name, index)]
        if isinstance(value, dict):
            value = value.get(name)
        else:
            value = value[int(index)] if isinstance(value, list) and index.isdigit() else None
    return types


def _members(described: inspect.Type) -> list[inspect.Type]:
    match described:
        case inspect.Metadata():
            return _members(described.type)
        case inspect.UnionType():
            return [member for each in described.types for member in _members(each)]
    return [described]


def _inside(described: inspect.Type, value: Any, name: str, index: str) -> list[inspect.Type]:
    match described:
        case inspect.StructType(tag_field=tag_field, tag=tag, fields=fields):
            if name == tag_field and tag is not None:
                return [inspect.LiteralType((tag,))]
            if tag_field and isinstance(value, dict) and value.get(tag_field, tag) != tag:
                return []
            return [t for own in fields if own.encode_name == name for t in _members(own.type)]
        case inspect.CollectionType() if index:
            return _members(described.item_type)
        case inspect.TupleType() if index.isdigit():
            return [t for item in described.item_types[int(index) :][:1] for t in _members(item)]
        case inspect.DictType() if index:
            return _members(described.value_type)
    return []


def _listed(types: list[inspect.Type]) -> list[Any]:
    literals = (each for each in types if isinstance(each, inspect.LiteralType))
    return list(dict.fromkeys(value for each in literals for value in each.values))


def _descriptions(types: list[inspect.Type]) -> Iterator[Message]:
    if listed := _listed(types):
        yield _("one of {values}", values=", ".join(map(str, listed)))
    others = (_describe(each) for each in types if not isinstance(each, inspect.LiteralType))
    yield from {str(message): message for message in others}.values()


def _describe(described: inspect.Type) -> Message:
    match described:
        case inspect.IntType(ge=least, gt=above, le=most, lt=below, multiple_of=step):
            number = _("a whole number")
            if step:
                number = _("a multiple of {step}", step=step)
            least, most = (
                least if above is None else above + 1,
                most if below is None else below - 1,
            )
            return _bounded(number, least, most)
        case inspect.StrType(pattern=str(pattern)):
            text = _("a text that matches {pattern}", pattern=pattern)
            return _sized(text, described.min_length, described.max_length)
        case inspect.StrType():
            return _sized(_("a text"), described.min_length, described.max_length)
        case inspect.CollectionType():
            return _sized(_("a list"), described.min_length, described.max_length)
        case inspect.TupleType(item_types=items):
            return _sized(_("a list"), len(items), len(items))
        case inspect.DictType():
            return _sized(_("an object"), described.min_length, described.max_length)
        case inspect.StructType():
            return _("an object")
        case inspect.BoolType():
            return _("true or false")
        case inspect.NoneType():
            return _("null")
    return _("another kind of value")


def _sized(what: Message, least: int | None, most: int | None) -> Message:
    if least is None and most is None:
        return what
    if least == most:
        return _("{what} of length {length}", what=what, length=least)
    return _bounded(_("{what} with a length", what=what), least, most)


def _bounded(what: Message, least: int | None, most: int | None) -> Message:
    if least is not None and most is not None:
        return _("{what} from {least} to {most}", what=what, least=least, most=most)
    if least is not None:
        return _("{what} of at least {least}", what=what, least=least)
    if most is not None:
        return _("{what} of at most {most}", what=what, most=most)
    return what
