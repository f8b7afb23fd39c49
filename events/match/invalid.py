"""A malformed document as a refusal that names the field and the cause, in both languages."""

import re
from typing import Any, TypeVar

import msgspec

from events.match.refusal import Refusal
from games.kit import BadDocument, Catalog, Json, Message, Text

_ = Catalog(__file__)

T = TypeVar("T")

_NAMED_FIELD = re.compile(r"(?:unknown|missing required) field `(.*)`", re.DOTALL)
_LEADING_FIELD = re.compile(r"\A([\w.\[\]]+)\s?: ")
_LONGEST_CAUSE = 1000
_SPELLINGS = {
    "entropy": (
        "give up to 64 lower-case hex digits",
        "donnez au plus 64 chiffres hexadécimaux en minuscules",
    )
}

# The readers speak English. These put their sentences into French, piece by piece.
_FRENCH = [
    (re.compile(english), french)
    for english, french in (
        (r"Object contains unknown field", "champ inconnu"),
        (r"Object missing required field", "il manque le champ"),
        (r"Invalid (?:enum )?value", "valeur non admise"),
        (r"Expected `int` >= (-?\d+)", r"il faut un entier d'au moins \1"),
        (r"Expected `int` <= (-?\d+)", r"il faut un entier d'au plus \1"),
        (r"Expected (`[^`]*`)", r"type attendu \1"),
        (r", got ", ", reçu "),
        (r" of length ", " de longueur "),
        (r" of at (?:most|least) length ", " de longueur limitée à "),
        (r" matching regex ", " de la forme "),
        (r" that's a multiple of ", " multiple de "),
        (r"not valid JSON at line (\d+), column (\d+).*", r"JSON invalide, ligne \1, colonne \2"),
        (r"empty, where JSON was expected", "vide, alors que du JSON est attendu"),
        (r"nested more than (\d+) deep", r"plus de \1 niveaux d'imbrication"),
        (r"a number has too many digits", "un nombre a trop de chiffres"),
        (r"the key (.*) appears twice in one object", r"la clé \1 figure deux fois dans un objet"),
        (r"is not a JSON value", "n'est pas une valeur JSON"),
        (r"not (\S+) text at byte (\d+).*", r"l'octet \2 n'est pas du \1 : enregistrez en UTF-8"),
        (r"holds a NUL or half of a surrogate pair", "contient un NUL ou un demi-caractère"),
        (r"is beyond ±", "dépasse ±"),
        (r"is (\S+), and only whole numbers are allowed", r"vaut \1 ; il faut un nombre entier"),
        (r"has the key (.*), which is not ASCII text", r"a la clé \1, qui n'est pas en ASCII"),
    )
]


def invalid(field: str | None, cause: Message | Text | str, fr: str | None = None) -> Refusal:
    if isinstance(cause, str):
        cause = cause[:_LONGEST_CAUSE].encode(errors="backslashreplace").decode()
        if fr is None:
            fr = cause
            for english, french in _FRENCH:
                fr = english.sub(french, fr)
        cause = Text(cause, fr)
    if field is None:
        return Refusal("invalid_request", _("Invalid request: {cause}", cause=cause))
    field = field[:_LONGEST_CAUSE].encode(errors="backslashreplace").decode()
    return Refusal("invalid_request", _("{field}: {cause}", field=field, cause=cause), field=field)


def bad_document(field: str | None, error: BadDocument) -> Refusal:
    """A message that starts `name: ` is about that field, within `field` if there is one."""
    found = _LEADING_FIELD.match(str(error))
    if found is None:
        return invalid(field, str(error), error.french)
    french = error.french and _LEADING_FIELD.sub("", error.french)
    return invalid(".".join(filter(None, (field, found[1]))), str(error)[found.end() :], french)


def typed(document: Json, shape: type[T] | Any, under: str = "") -> T:
    """Give a request, or the part of it `under` a field, its types."""
    try:
        value: T = msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        cause, _at, path = str(error).partition(" - at `$")
        field = under + path.rstrip("`")
        if named := _NAMED_FIELD.search(cause):
            field += f".{named[1]}"
        field = field.lstrip(".")
        if "matching regex" in cause and field in _SPELLINGS:
            raise invalid(field, *_SPELLINGS[field]) from None
        if cause.startswith("Invalid") and (allowed := _allowed(shape, path.strip(".`"))):
            raise invalid(field, _("choose one of {allowed}", allowed=allowed)) from None
        raise invalid(field or None, cause) from None
    except UnicodeEncodeError:
        raise invalid(under or None, "text holds a NUL or half of a surrogate pair") from None
    return value


def _allowed(shape: Any, field: str) -> str:
    """The tags of a union, or the values of one of a Struct's own fields, if it lists them."""
    described = msgspec.inspect.type_info(shape)
    values: list[Any] = []
    for member in getattr(described, "types", [described]):
        if isinstance(member, msgspec.inspect.StructType):
            values += [member.tag] if field == member.tag_field else []
            for own in member.fields:
                values += getattr(own.type, "values", ()) if own.encode_name == field else ()
    return ", ".join(map(str, dict.fromkeys(values)))
