"""Which format a log needs: `turnlog/1`, unless it has an event type or a field that came later."""

from collections.abc import Iterable

from events.match.records import RECORDS
from events.match.state import Match
from games.kit.messages import type_of

FIRST, SECOND = FORMATS = "turnlog/1", "turnlog/2"

_FIRST_FORMAT = {
    "match.created": "match game rules_version edition seats options turn_seconds commitment "
    "secret",
    "seat.taken": "seat player entropy",
    "seat.left": "seat",
    "match.started": "",
    "action": "seat by action prompt deadline",
    "seat.resigned": "seat",
    "seat.autopiloted": "seat",
    "seat.reclaimed": "seat",
    "clock.renewed": "seat deadline from to",
    "match.paused": "operator",
    "match.resumed": "operator",
    "match.inspected": "operator",
    "match.ended": "ending",
    "match.scored": "standings",
    "match.abandoned": "",
    "match.voided": "operator dispute",
    "match.amended": "operator dispute standings",
}
"""The fields of each type in `turnlog/1`. This never changes."""

_NEWER_TYPES = {type_of(shape) for shape in RECORDS} - _FIRST_FORMAT.keys()
_NEWER_FIELDS = {
    type_of(shape): set(shape.__struct_encode_fields__) - set(_FIRST_FORMAT[type_of(shape)].split())
    for shape in RECORDS
    if type_of(shape) in _FIRST_FORMAT
}


def of(match: Match) -> str:
    """The format in which a match's log is exported."""
    return SECOND if match.format == 2 else FIRST


def needs_second(type_: str, fields: Iterable[str]) -> bool:
    """Whether only `turnlog/2` has this type of event, or one of these fields in it."""
    newer = _NEWER_FIELDS.get(type_)
    return not newer.isdisjoint(fields) if newer else type_ in _NEWER_TYPES
