"""How the templates spell times, sums, actions and people's own text."""

import re

import msgspec
from django.template import Library

from events.log import times
from games.kit import Json, Voice

register = Library()

_UNSEEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNITS = ((times.DAY, "d"), (3600 * times.SECOND, "h"), (60 * times.SECOND, "min"))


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
def ago(moment: int) -> str:
    elapsed = times.now() - moment
    for length, unit in _UNITS:
        if elapsed >= length:
            return f"{elapsed // length} {unit} ago"
    return "just now"


@register.filter
def until(start: str, end: str) -> str:
    """The time between two moments, whichever comes first."""
    elapsed = abs(times.parse(end) - times.parse(start))
    for length, unit in _UNITS:
        if elapsed >= 2 * length:
            return f"{elapsed / length:.1f} {unit}"
    return f"{elapsed / times.SECOND:.3f}".rstrip("0").rstrip(".") + " s"


@register.filter
def money(dollars: int) -> str:
    return Voice().money(dollars)


@register.filter
def words(name: str) -> str:
    return name.replace("_", " ")


@register.filter
def brief(action: dict[str, Json] | None) -> str:
    """`{"type": "bid", "amount": 45}` as `bid amount=45`."""
    if not action:
        return "not an action of this game"
    return f"{action.get('type')} {fields(action)}".strip()


@register.filter
def fields(data: Json) -> str:
    if not isinstance(data, dict):
        return compact(data)
    told = sorted(name for name, value in data.items() if name != "type" and value is not None)
    return " ".join(f"{name}={compact(data[name])}" for name in told)


@register.filter
def unprefixed(event_type: str) -> str:
    return event_type.rpartition(".")[2]


@register.filter
def compact(value: Json) -> str:
    return visible(msgspec.json.encode(value).decode())


@register.filter
def indented(value: Json) -> str:
    return visible(msgspec.json.format(msgspec.json.encode(value)).decode())


@register.filter
def seat_name(seat: int | str, names: list[str]) -> str:
    """A seat's player, or a bank's name."""
    return names[seat] if isinstance(seat, int) else words(seat)


def _spelt(moment: str | int) -> str:
    return times.spell(moment) if isinstance(moment, int) else moment
