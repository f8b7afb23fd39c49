"""The OpenAPI document for some games."""

import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from api.http import problems
from api.http.route import Route
from api.json_schema.components import (
    ANY_OBJECT,
    Components,
    holding,
    listed,
    narrowed,
    nodes,
    nullable,
)
from api.json_schema.messages import event_data
from api.openapi import examples, generators
from api.openapi.games import NAMES, RESERVED, describe
from api.openapi.paths import Paths
from events.log.receipts import Receipt
from events.match.formats import FORMATS
from events.match.records import RECORDS
from games.kit import Game, Json

_INTRODUCTION = """\
Board games as logs of events. A client that knows no game can play every game: sign up, open a \
match, and post the `action` of one of your prompt's `choices`.

- Seats count from 0, ids are opaque, and times are RFC 3339 in UTC.
- Ignore fields, event types and codes that you don't know: new ones may come.
- A field that is hidden from you is absent.
- Errors are RFC 9457 problems. Branch on `code`, and show `detail`. A refusal changes no match.
- Paths work with or without a trailing slash. Every route answers `OPTIONS`, every `GET` route \
`HEAD`, and any other method gets a 405 `method_not_allowed`.
- A stream's schema is that of each message, whose `data` is JSON: see its `contentSchema`.
- Schemas named `SLUG.Name` belong to that game, and `SLUG.vN.Name` to its older rules.

These schemas are also served [as TypeScript](/api/v1/types.d.ts)."""

_A_TIME = re.compile(r"(\w+_)?at|now|deadline|since")


def for_any_game(
    routes: Mapping[str, Sequence[Route]], games: Sequence[Game[Any]]
) -> tuple[Components, Paths]:
    """The API's own schemas and its paths, before any game's types are put in."""
    api = Components(names=NAMES, reserved=RESERVED)
    paths = Paths(api, games)
    for tag, listed_there in routes.items():
        for route in listed_there:
            paths.add(tag, route)
    _add_export(api)
    problem = api.get(api.sent(problems.Problem))
    problem.update(narrowed(problem, code={"enum": [*problems.STATUS, "internal_error"]}))
    for record in RECORDS:
        event_data(api, record)
    _mark_times(api)
    return api, paths


def build(routes: Mapping[str, Sequence[Route]], games: Sequence[Game[Any]]) -> Json:
    """The document for these routes, which are by heading, and these games."""
    api, paths = for_any_game(routes, games)
    versions = describe(api, games)
    examples.add(paths.items, versions)
    schemas = dict(sorted(api.schemas.items()))
    for one in versions:
        schemas |= sorted(one.own.schemas.items())
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Turnlog",
            "version": version("turnlog"),
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "tags": [{"name": tag} for tag in routes],
        "paths": paths.items,
        "components": paths.components() | {"schemas": generators.reword(schemas)},
    }


def _add_export(api: Components) -> None:
    """The export is spliced from stored text, so it has no Struct."""
    text = {"type": "string"}
    logged = {"seq": {"type": "integer"}, "at": dict(text), "type": text, "hash": text}
    whole = ANY_OBJECT | {"description": "As in an Event, with nothing hidden."}
    members = {
        "format": {"enum": list(FORMATS)},
        "names": listed(nullable(text)) | {"description": "By seat. It is outside the proof."},
        "edition": api.ref("Edition"),
        "events": listed(holding(logged | {"data": whole})),
        "receipt": api.sent(Receipt),
    }
    export = holding(members, description="A match's whole log, with its proof.")
    export["properties"]["signatures"] = {
        "type": "object",
        "additionalProperties": {"type": "string"},
        "description": "Players' signatures, by their event's `seq`. Absent if nobody signed.",
    }
    ancestor = holding({"events": members["events"]})
    ancestor["properties"]["signatures"] = export["properties"]["signatures"]
    export["properties"]["ancestry"] = listed(ancestor) | {
        "description": "Of a fork: each log that it descends from, the oldest first.",
    }
    api.put("Export", export)


def _mark_times(api: Components) -> None:
    """The API's Structs hold times as text, under names that say so."""
    for schema in api.schemas.values():
        for node in nodes(schema):
            for name, field in node.get("properties", {}).items():
                for option in field.get("anyOf", [field]):
                    if _A_TIME.fullmatch(name) and option.get("type") == "string":
                        option["format"] = "date-time"
