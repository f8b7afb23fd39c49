"""An event as one viewer is shown it."""

from functools import cache
from typing import Any

import msgspec

from events.match.fold import Entry
from events.match.narration import narrate
from events.match.records import ActionTaken, MatchCreated, Record
from events.match.state import Match
from games.kit import SPECTATOR, Event, Game, Json, Viewer, Voice, sees
from games.kit.messages import type_of
from games.kit.visibility import audiences, data_of, mask


class SeenEvent(msgspec.Struct, gc=False):
    """A fact of a match. All see its `seq`, `type` and `hash`; `data` is cut for the viewer."""

    seq: int
    at: str
    type: str
    data: dict[str, Json]
    hash: str
    text: str
    """The event in words."""
    view: Any = msgspec.UNSET
    """The table after it, with `views=true`."""


def show(match: Match, entry: Entry, viewer: Viewer, voice: Voice) -> SeenEvent:
    """`match` is the match as it is now: it says whether the secret is still one."""
    event = _cut(match, entry.data, viewer)
    if isinstance(event, Record):
        text = narrate(match.game, event, voice)
    else:
        text = match.game.tell(match.edition, event, voice)
    return SeenEvent(entry.seq, entry.at, type_of(event), data_of(event), entry.hash.hex(), text)


def sees_like(match: Match, entries: list[Entry], viewer: Viewer) -> Viewer:
    """`SPECTATOR` for a seat that has no secret of its own in these events, else the viewer."""
    for entry in entries:
        event = entry.data
        if getattr(event, "seat", None) == viewer and (
            _secret_fields(match.game)[event.action["type"]]
            if isinstance(event, ActionTaken)
            else audiences(type(event))
        ):
            return viewer
    return min(viewer, SPECTATOR)


def _cut(match: Match, event: Event, viewer: Viewer) -> Event:
    if isinstance(event, ActionTaken):
        secret = _secret_fields(match.game)[event.action["type"]]
        if not secret or sees(viewer, event.seat):
            return event
        action = {field: value for field, value in event.action.items() if field not in secret}
        return msgspec.structs.replace(event, action=action)
    if isinstance(event, MatchCreated) and not match.over:
        return mask(event, SPECTATOR)
    return mask(event, viewer)


@cache
def _secret_fields(game: Game[Any]) -> dict[str, set[str]]:
    """By type of action, the fields that only the seat which played it sees."""
    return {
        type_of(shape): {
            field.encode_name
            for field in msgspec.structs.fields(shape)
            if field.name in audiences(shape)
        }
        for shape in game.actions
    }
