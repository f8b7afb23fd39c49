"""Who may see which field of an event or an action."""

from enum import Enum
from functools import cache
from typing import Annotated, Any, TypeVar, get_type_hints

import msgspec

from games.kit.messages import Action, Event

T = TypeVar("T")
E = TypeVar("E", bound=Event)

Viewer = int
"""A seat, `SPECTATOR` or `EVERYTHING`."""

SPECTATOR: Viewer = -1
EVERYTHING: Viewer = -2


class Audience(Enum):
    PUBLIC = "public"
    PRIVATE = "private"
    NOBODY = "nobody"


Public = Annotated[T, Audience.PUBLIC]
"""A field that everyone sees."""

Private = Annotated[T, Audience.PRIVATE]
"""A field of an event that only the seat in its `seat` field sees."""


def sees(viewer: Viewer, seat: int) -> bool:
    """May this viewer see what is private to that seat?"""
    return viewer in (seat, EVERYTHING)


def hidden(value: object) -> bool:
    """Was this field of a masked event withheld?"""
    return value is msgspec.UNSET


@cache
def audiences(shape: type[Event] | type[Action]) -> dict[str, Audience]:
    """The fields that are not public, each with who sees it."""
    hints = get_type_hints(shape, include_extras=True)
    found = {}
    for field in shape.__struct_fields__:
        marks = getattr(hints[field], "__metadata__", ())
        if Audience.PUBLIC not in marks:
            found[field] = Audience.PRIVATE if Audience.PRIVATE in marks else Audience.NOBODY
    return found


def mask(event: E, viewer: Viewer) -> E:
    """The event with `UNSET` in each field that the viewer may not see."""
    guarded = audiences(type(event))
    if not guarded or viewer == EVERYTHING:
        return event
    owner = getattr(event, "seat", None) == viewer
    withheld = {
        field: msgspec.UNSET
        for field, audience in guarded.items()
        if not (owner and audience is Audience.PRIVATE)
    }
    return msgspec.structs.replace(event, **withheld)


def data_of(event: Event) -> dict[str, Any]:
    """An event's `data`: its fields, less those that are `UNSET` by default or by `mask`."""
    values = msgspec.structs.astuple(event)
    data = dict(zip(event.__struct_encode_fields__, values, strict=False))
    if _may_lack_fields(type(event)):
        return {field: value for field, value in data.items() if value is not msgspec.UNSET}
    return data


@cache
def _may_lack_fields(shape: type[Event]) -> bool:
    return bool(audiences(shape)) or msgspec.UNSET in shape.__struct_defaults__
