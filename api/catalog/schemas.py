"""A game's JSON Schemas, made from its types."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec

from events.match.records import RECORDS
from games.kit import Event, Game, Json
from games.kit.messages import type_of
from games.kit.visibility import audiences


@cache
def of_game(game: Game[Any]) -> dict[str, Json]:
    """Each is self-contained. `events` describes an event's `type` and `data`, as it is sent."""
    optional = {"edition": game.edition_type, "sheet": game.sheet_type}
    return {
        "options": msgspec.json.schema(game.options_type),
        "actions": _one_of(*msgspec.json.schema_components(game.actions)),
        "events": _events([*RECORDS, *game.events]),
        "view": msgspec.json.schema(game.view_type),
    } | {name: msgspec.json.schema(shape) for name, shape in optional.items() if shape}


def as_data(shape: type[Event], schema: Json) -> Json:
    """An event class's schema as that of its `data`: no tag, and what may be hidden is optional."""
    fields = msgspec.structs.fields(shape)
    return schema | {
        "properties": {
            field.encode_name: schema["properties"][field.encode_name] for field in fields
        },
        "required": [field.encode_name for field in fields if field.name not in audiences(shape)],
    }


def _events(shapes: list[type[Event]]) -> Json:
    references, definitions = msgspec.json.schema_components(shapes)
    members = []
    for shape, reference in zip(shapes, references, strict=True):
        name = reference["$ref"].rpartition("/")[2]
        definitions[name] = as_data(shape, definitions[name])
        properties = {"type": {"const": type_of(shape)}, "data": reference}
        members.append({"type": "object", "properties": properties, "required": ["type", "data"]})
    return _one_of(members, definitions)


def _one_of(members: Iterable[Json], definitions: Json) -> Json:
    return {"oneOf": list(members), "$defs": definitions}
