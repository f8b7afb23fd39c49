"""How the templates spell times, sums, actions and people's own text."""

import re
from collections.abc import Mapping

import msgspec
from django.template import Library
from django.utils.html import format_html

from api.console.terms import TERMS
from events.audit.refusals_and_outages import RefusalNoted
from events.log import times
from events.match.refusal import STATUSES
from events.texts import erased_name
from games.kit import Catalog, Json, Message, Voice
from games.kit.seat_names import isolated, outline

_ = Catalog(__file__)

register = Library()

_UNSEEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNITS = (
    (times.DAY, _.context("days", "d")),
    (3600 * times.SECOND, _.context("hours", "h")),
    (60 * times.SECOND, _.context("minutes", "min")),
)


@register.filter
def said(text: Message | str, lang: str) -> str:
    return Voice(lang).say(text) if isinstance(text, Message) else text


@register.filter
def person(name: str, lang: str) -> str:
    """A player's name as a match's sentences give it: quoted if it reads like a seat or a bot.

    It is also quoted if it reads like what the console says of an erased account.
    """
    voice = Voice(lang, [name])
    erased = (erased_name.REPLACEMENT, voice.say(_("(erased)")), voice.say(_("An erased account")))
    if outline(name) in map(outline, erased):
        return voice.say(_("“{name}”", name=isolated(name)))
    return voice.seat(0)


@register.filter
def bdi(text: str) -> str:
    """A person's text, kept from reordering the sentence around it."""
    return format_html("<bdi>{}</bdi>", text)


@register.filter
def visible(text: str) -> str:
    """Control characters are spelt out: copied to a terminal, they would be obeyed."""
    return _UNSEEN.sub(lambda found: ascii(found[0]).strip("'"), text)


@register.filter
def clock(moment: str | int) -> str:
    return _spelt(moment)[11:23]


@register.filter
def day(moment: str | int) -> str:
    return _spelt(moment)[:19].replace("T", " ") + " UTC"


@register.filter
def ago(moment: int) -> Message:
    elapsed = times.now() - moment
    for length, unit in _UNITS:
        if elapsed >= length:
            return _("{number} {unit} ago", number=elapsed // length, unit=unit)
    return _("just now")


@register.filter
def until(start: str, end: str) -> Message:
    """The time between two moments, whichever comes first."""
    return duration(abs(times.parse(end) - times.parse(start)))


@register.filter
def duration(elapsed: int) -> Message:
    for length, unit in _UNITS:
        if elapsed >= 2 * length:
            return _measure(f"{elapsed / length:.1f}", unit)
    return _measure(f"{elapsed / times.SECOND:.3f}".rstrip("0"), _.context("seconds", "s"))


@register.filter
def money(dollars: int, lang: str) -> str:
    return Voice(lang).money(dollars)


@register.filter
def status(name: str) -> Message | str:
    return STATUSES.get(name, name)


@register.filter
def term(code: str) -> Message | str:
    return named(code, TERMS)


@register.filter
def cause(refusal: RefusalNoted) -> Message | str:
    """Why an action was refused, with the rule if there is one."""
    if refusal.rule:
        return _("{cause} ({rule})", cause=term(refusal.code), rule=refusal.rule)
    return term(refusal.code)


@register.filter
def named(code: str, names: Mapping[str, Message]) -> Message | str:
    """A game's name for one of its codes, or else the code."""
    return names.get(code) or code.replace("_", " ")


@register.filter
def figure(value: float | None, lang: str) -> str:
    """A rank, a score, or a rating to two places."""
    voice = Voice(lang)
    if not isinstance(value, float):
        return "–" if value is None else voice.number(value)
    whole, fraction = f"{value:.2f}".split(".")
    return voice.say(_("{whole}.{fraction}", whole=whole, fraction=fraction))


@register.filter
def signed(change: float | None, lang: str) -> str:
    return ("+" if change and change > 0 else "") + figure(change, lang)


@register.filter
def brief(action: dict[str, Json] | None) -> Message | str:
    """`{"type": "bid", "amount": 45}` as `bid amount=45`."""
    if not action:
        return _("not an action of this game")
    return f"{action.get('type')} {fields(action)}".strip()


@register.filter
def fields(data: Json) -> str:
    if not isinstance(data, dict):
        return compact(data)
    told = sorted(name for name, value in data.items() if name != "type" and value is not None)
    return " ".join(f"{name}={compact(data[name])}" for name in told)


@register.filter
def compact(value: Json) -> str:
    return visible(msgspec.json.encode(value).decode())


@register.filter
def indented(value: Json) -> str:
    return visible(msgspec.json.format(msgspec.json.encode(value)).decode())


@register.filter
def seat_name(seat: int, names: list[str]) -> str:
    return names[seat]


def _measure(decimal: str, unit: Message) -> Message:
    whole, fraction = decimal.split(".")
    if fraction:
        return _("{whole}.{fraction} {unit}", whole=whole, fraction=fraction, unit=unit)
    return _("{whole} {unit}", whole=whole, unit=unit)


def _spelt(moment: str | int) -> str:
    return times.spell(moment) if isinstance(moment, int) else moment
