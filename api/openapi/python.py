"""The Python client's types: the API's schemas as TypedDicts that fit every game."""

import json
import keyword
import textwrap

from api.json_schema.components import IN_OPENAPI, free_name
from games.kit import Json

_HEADING = '''\
"""Turnlog's API as types that fit every game, generated from its schemas. Do not edit."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
'''
_PLAIN = {"integer": "int", "number": "float", "string": "str", "boolean": "bool", "null": "None"}
_ANY_OBJECT = "dict[str, Any]"
_OF_A_GAME = ("Action", "Edition", "EditionUpload", "Pad", "View")


def declarations(schemas: Json, paths: Json) -> str:
    """`schemas` are the API's own, before any game narrows them. Lists get a type of query."""
    writer = _Writer(schemas | _queries(paths))
    aliases = "".join(f"{name}: TypeAlias = {_ANY_OBJECT}\n" for name in _OF_A_GAME)
    return "\n\n".join([f"{_HEADING}\n{aliases}", *writer.declare_all()])


def _queries(paths: Json) -> Json:
    """For each list, its filters. A game is any text, since servers differ in their games."""
    found = {}
    for item in paths.values():
        operation = item.get("get", {})
        parameters = [one for one in operation.get("parameters", ()) if one.get("in") == "query"]
        if any(one["name"] == "cursor" for one in parameters):
            fields = {
                one["name"]: {"description": one["description"]}
                | ({"type": "string"} if one["name"] == "game" else one["schema"])
                for one in parameters
                if one["name"] != "cursor"
            }
            name = operation["operationId"]
            found[f"{name[0].upper()}{name[1:]}Query"] = {"type": "object", "properties": fields}
    return found


class _Writer:
    def __init__(self, schemas: Json) -> None:
        self._waiting = sorted(schemas.items())
        self._taken = set(schemas)

    def declare_all(self) -> list[str]:
        """Unions come last, since they are evaluated and name the classes."""
        classes, aliases = [], []
        for name, schema in self._waiting:  # An object with no name of its own joins the list.
            if "properties" in schema:
                classes.append(self._class(name, schema))
            else:
                aliases.append(f"{name}: TypeAlias = {self._type(schema, name)}\n")
        return classes + aliases

    def _class(self, name: str, schema: Json) -> str:
        fields = {}
        for key, field in schema["properties"].items():
            written = self._type(field, name + key.title().replace("_", ""))
            fields[key] = (
                written if key in schema.get("required", ()) else f"NotRequired[{written}]"
            )
        if any(keyword.iskeyword(key) or not key.isidentifier() for key in fields):
            return f'{name} = TypedDict("{name}", {json.dumps(fields)})\n'
        lines = [_docstring(schema)]
        for key, written in fields.items():
            lines.append(f"{key}: {written}\n{_docstring(schema['properties'][key])}")
        return f"class {name}(TypedDict):\n{textwrap.indent(''.join(lines) or 'pass', '    ')}"

    def _type(self, schema: Json, name: str) -> str:
        """`name` is for an object that is written in place."""
        if "$ref" in schema:
            return str(schema["$ref"].removeprefix(IN_OPENAPI))
        if "enum" in schema:
            return f"Literal[{', '.join(map(repr, schema['enum']))}]"
        if members := schema.get("oneOf") or schema.get("anyOf"):
            return " | ".join(dict.fromkeys(self._type(member, name) for member in members))
        match schema.get("type"):
            case "object" if "properties" in schema:
                name = free_name(name, self._taken)
                self._taken.add(name)
                self._waiting.append((name, schema))
                return name
            case "object":
                return f"dict[str, {self._type(schema.get('additionalProperties') or {}, name)}]"
            case "array":
                return f"list[{self._type(schema.get('items') or {}, name)}]"
            case kind:
                return _PLAIN.get(kind, "Any")


def _docstring(schema: Json) -> str:
    text = schema.get("description", "").replace("\\", "\\\\").replace('"', '\\"')
    return f'"""{text}"""\n' if text else ""
