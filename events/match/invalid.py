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
_SPELLINGS = {"entropy": _("give up to 64 lower-case hex digits")}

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
        cause = shortened(cause)
        if fr is None:
            fr = cause
            for english, french in _FRENCH:
                fr = english.sub(french, fr)
        cause = Text(cause, fr)
    if field is None:
        return Refusal("invalid_request", _("Invalid request: {cause}", cause=cause))
    field = shortened(field)
    return Refusal("invalid_request", _("{field}: {cause}", field=field, cause=cause), field=field)


def bad_document(field: str | None, error: BadDocument) -> Refusal:
    """A message that starts `name: ` is about that field, within `field` if there is one."""
    found = _LEADING_FIELD.match(str(error))
    if isinstance(error.text, Text):
        english, french = (
            _LEADING_FIELD.sub("", t) if found else t for t in (error.text.en, error.text.fr)
        )
        path = ".".join(filter(None, (field, found and found[1])))
        return invalid(path or None, english, french if error.french else None)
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
        field = (under + found.path + ("" if found.field is None else f".{found.field}")).lstrip(
            "."
        )
        cause = found.cause
        if "matching regex" in cause.en and field in _SPELLINGS:
            cause = _SPELLINGS[field]
        elif cause.en.startswith("Invalid") and found.allowed:
            cause = _("choose one of {allowed}", allowed=", ".join(map(str, found.allowed)))
        raise invalid(field or None, cause) from None
    except UnicodeEncodeError:
        cause = _("text holds a NUL or half of a surrogate pair")
        raise invalid(under or None, cause) from None
    return value
