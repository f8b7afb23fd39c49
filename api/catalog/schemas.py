"""A game's JSON Schemas, made from its types."""

from collections.abc import Callable
from functools import cache
from typing import Any

from api.json_schema.components import Components, holding
from api.json_schema.messages import event_data
from events.match.records import RECORDS
from games.kit import Game, Json
from games.kit.messages import type_of


@cache
def of_game(game: Game[Any]) -> dict[str, Json]:
    """Each is self-contained. `events` describes an event's `type` and `data`, as it is sent."""
    schemas = {
        "options": _alone(lambda defs: defs.read(game.options_type)),
        "actions": _alone(lambda defs: {"oneOf": [defs.read(shape) for shape in game.actions]}),
        "events": _alone(lambda defs: _events(defs, game)),
        "view": _alone(lambda defs: defs.sent(game.view_type)),
    }
    if game.edition_type:
        schemas["edition"] = _alone(lambda defs: defs.read(game.edition_type))
    if game.sheet_type:
        schemas["sheet"] = _alone(lambda defs: defs.sent(game.sheet_type))
    return schemas


def _events(defs: Components, game: Game[Any]) -> Json:
    return {
        "oneOf": [
            holding({"type": {"const": type_of(shape)}, "data": event_data(defs, shape)})
            for shape in (*RECORDS, *game.events)
        ]
    }


def _alone(describe: Callable[[Components], Json]) -> Json:
    defs = Components(root="#/$defs/")
    return describe(defs) | {"$defs": defs.schemas}
