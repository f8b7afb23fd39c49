"""Words for people: messages, and the voice that says them in one language."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from string import Formatter
from typing import TYPE_CHECKING, Any

import msgspec

from games.kit.catalogs import CONTEXT_END, ENGLISH, translate
from games.kit.catalogs import LANGUAGES as LANGUAGES
from games.kit.seat_names import BOT_NAMES, bot_name, isolated, outline

if TYPE_CHECKING:
    from babel import Locale


class _Absent(str):
    """The French of a text that was given none, until it takes the English."""


class Text(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Words that are data, such as a card's name in an edition. English stands in for the rest."""

    en: str
    fr: str = msgspec.field(default_factory=_Absent)

    def __post_init__(self) -> None:
        if type(self.fr) is _Absent:
            msgspec.structs.force_setattr(self, "fr", self.en)


class Message(msgspec.Struct, frozen=True):
    """A sentence and its values, in no language yet. A `Catalog` makes it and a `Voice` says it."""

    _source: str
    _key: str
    _values: dict[str, Any]
    _plural: str | None = None
    _english: str | None = None
    """A library's own sentence, where English has that in place of the key."""

    @property
    def en(self) -> str:
        return Voice().say(self)

    @property
    def fr(self) -> str:
        return Voice("fr").say(self)

    def __str__(self) -> str:
        return self.en


class Catalog:
    """Makes a module's messages: `_ = Catalog(__file__)`, then `_("{who:seat} wins.", who=0)`.

    The nearest `locale/` folder translates them, and what it lacks is said in English. A value may
    be a `Message` or a `Text`. A placeholder may end in `:seat`, `:number`, `:money` or `:list`.
    """

    __slots__ = ("_source",)

    def __init__(self, source_file: str) -> None:
        self._source = source_file

    def __call__(self, english: str, /, **values: Any) -> Message:
        return Message(self._source, english, values)

    def plural(self, one: str, many: str, count: int, /, **values: Any) -> Message:
        """The form that suits `count`, which is also the value of `{count}`."""
        values["count"] = count
        return Message(self._source, one, values, many)

    def context(self, context: str, english: str, /, **values: Any) -> Message:
        """A message whose English has several meanings. Only translators see the context."""
        return Message(self._source, context + CONTEXT_END + english, values)


_ = Catalog(__file__)


class ValueLabel(msgspec.Struct, frozen=True, omit_defaults=True):
    """Words, and a price, for one value of a `OneOf` parameter."""

    value: Any
    label: str
    cost: int | None = None


class Label(msgspec.Struct, frozen=True):
    """Words for a choice, with what it would cost, so that a frontend needs no rules code."""

    text: str
    cost: int | None = None
    values: dict[str, list[ValueLabel]] | None = None
    """By parameter, in the order of its `OneOf`."""


class SheetLine(msgspec.Struct, frozen=True):
    """One line of a score sheet, in words."""

    text: str
    points: int | None = None


class Voice:
    """Speaks one language, and knows what to call each seat.

    A name is a person's own text: put it into a sentence, and never format that sentence again.
    """

    __slots__ = ("_bots", "french", "lang", "names")

    def __init__(
        self, lang: str = "en", names: Sequence[str | None] = (), bots: Collection[int] = ()
    ) -> None:
        self.lang = lang
        self.french = lang == "fr"
        self.names = names
        self._bots = bots

    def __call__(self, en: str, fr: str) -> str:
        """One of two wordings, for a game that has no catalog. Other languages get the English."""
        return fr if self.french else en

    def say(self, text: Text | Message | str) -> str:
        """The words in this voice's language. A plain string is the same in all of them."""
        if not isinstance(text, Message):
            if isinstance(text, str):
                return text
            return text.fr if self.french else text.en
        if text._english and self.lang == ENGLISH:
            return text._english
        values = text._values
        forms, pick = _forms(text._source, self.lang, text._key, text._plural)
        fill, fields = forms[pick(values["count"]) if text._plural else 0]
        return fill(*[spell(self, values[name]) for name, spell in fields])

    def seat(self, seat: int) -> str:
        """Its bot's name, its player's, or else its number, counted from 1."""
        if seat in self._bots:
            return _bot(self.lang, seat)
        name = self.names[seat] if 0 <= seat < len(self.names) else None
        return _person(self.lang, name) if name else _numbered(self.lang, seat)

    def number(self, value: int) -> str:
        return f"{value:,}" if self.lang == ENGLISH else _number(self.lang, value)

    def money(self, dollars: int) -> str:
        return _money(self.lang, dollars)

    def join(self, items: Iterable[object]) -> str:
        """`a, b and c`."""
        said = [str(_said(self, item)) for item in items]
        if len(said) < 2:
            return "".join(said)
        if self.lang == ENGLISH or (locale := _locale(self.lang)) is None:
            return f"{', '.join(said[:-1])} and {said[-1]}"
        from babel.lists import format_list

        return format_list(said, locale=locale)


def _said(voice: Voice, value: Any) -> Any:
    return voice.say(value) if isinstance(value, (Message, Text)) else value


_Spelling = Callable[[Voice, Any], Any]
_Form = tuple[Callable[..., str], list[tuple[str, _Spelling]]]
_SPELLINGS: dict[str, _Spelling] = {
    "seat": Voice.seat,
    "number": Voice.number,
    "money": Voice.money,
    "list": Voice.join,
}


@lru_cache(maxsize=65536)
def _forms(
    source: str, lang: str, key: str, plural: str | None
) -> tuple[list[_Form], Callable[[int], int]]:
    """A message's forms in one language, ready to be filled, and the rule that picks one."""
    english = key.rpartition(CONTEXT_END)[2]
    forms, pick = translate(source, lang, key, (english, plural) if plural else (english,))
    return [_prepare(form) for form in forms], pick


def _prepare(form: str) -> _Form:
    """`{who:seat} wins` as `"{} wins".format`, and how to spell each value."""
    pattern, fields = "", []
    for literal, name, spec, conversion in Formatter().parse(form):
        pattern += literal.replace("{", "{{").replace("}", "}}")
        if name is not None:
            fields.append((name, _SPELLINGS.get(spec or "", _said)))
            rest = "" if spec in _SPELLINGS or not spec else f":{spec}"
            pattern += f"{{!{conversion}{rest}}}" if conversion else f"{{{rest}}}"
    return pattern.format, fields


@lru_cache(maxsize=256)
def _numbered(lang: str, seat: int) -> str:
    return Voice(lang).say(_("Seat {number}", number=seat + 1))


@lru_cache(maxsize=256)
def _bot(lang: str, seat: int) -> str:
    return Voice(lang).say(_("Bot {name}", name=bot_name(seat)))


@lru_cache(maxsize=16384)
def _person(lang: str, name: str) -> str:
    """In quotation marks if it could be taken for a bot's name or a seat's number."""
    if outline(name) in _taken(lang):
        return Voice(lang).say(_("“{name}”", name=isolated(name)))
    return isolated(name)


@cache
def _taken(lang: str) -> set[str]:
    bots = (_bot(lang, seat) for seat in range(len(BOT_NAMES) + 1))
    return {outline(name) for name in (_numbered(lang, 0), *bots)}


@cache
def _locale(lang: str) -> "Locale | None":
    """Babel's data for a language. One that it doesn't know gets English numbers and lists."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(lang)
    except (UnknownLocaleError, ValueError):
        return None


@lru_cache(maxsize=4096)
def _number(lang: str, value: int) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, locale=_locale(lang) or ENGLISH)


@lru_cache(maxsize=4096)
def _money(lang: str, dollars: int) -> str:
    if dollars < 0:
        return Voice(lang).say(_("-${amount:number}", amount=-dollars))
    return Voice(lang).say(_("${amount:number}", amount=dollars))
