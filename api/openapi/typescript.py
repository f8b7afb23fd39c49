"""The document's schemas as TypeScript, so that a server needs no Node to serve its types."""

import json
import re
import textwrap

from api.json_schema.components import IN_OPENAPI, free_name
from games.kit import Json

_HEADING = "// Turnlog's API, generated from its OpenAPI document. Do not edit.\n"
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_WIDTH = 100


def declarations(document: Json) -> str:
    schemas = document["components"]["schemas"]
    writer = _Writer(type_names(document))
    parts = [_HEADING]
    for component, schema in schemas.items():
        name, written = writer.names[component], writer.write(schema)
        if "properties" in schema and written.startswith("{\n"):
            declared = f"export interface {name} {written}"
        elif len(name + written) > _WIDTH - 16 and (members := _members(schema)):
            lines = "".join(f"\n  | {writer.write(member)}" for member in members)
            declared = f"export type {name} ={lines};"
        else:
            declared = f"export type {name} = {written};"
        parts.append(f"{_comment(schema)}{declared}\n")
    return "\n".join(parts)


def type_names(document: Json) -> dict[str, str]:
    """`american-dictator.View` is `AmericanDictatorView`. Where two would meet, one is numbered."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for component in document["components"]["schemas"]:
        words = re.findall(r"[A-Za-z0-9]+", component)
        name = "".join(word[0].upper() + word[1:] for word in words)
        names[component] = free_name(f"Game{name}" if name[0].isdigit() else name, taken)
        taken.add(names[component])
    return names


class _Writer:
    def __init__(self, names: dict[str, str]) -> None:
        self.names = names

    def write(self, schema: Json) -> str:
        if "$ref" in schema:
            return self.names[schema["$ref"].removeprefix(IN_OPENAPI)]
        if "const" in schema:
            return json.dumps(schema["const"])
        if "enum" in schema:
            return " | ".join(json.dumps(value) for value in schema["enum"]) or "never"
        if members := _members(schema):
            return " | ".join(map(self.write, members))
        if "allOf" in schema:
            return " & ".join(map(self._operand, schema["allOf"]))
        match schema.get("type"):
            case "object":
                return self._object(schema)
            case "array" if "prefixItems" in schema:
                least = schema.get("minItems", 0)
                items = enumerate(schema["prefixItems"])
                return f"[{', '.join(self._operand(s) + '?' * (n >= least) for n, s in items)}]"
            case "array":
                return f"{self._operand(schema.get('items', {}))}[]"
            case "null":
                return "null"
            case kind:
                return _PLAIN.get(kind, "unknown")

    def _operand(self, schema: Json) -> str:
        compound = _members(schema) or "allOf" in schema or len(schema.get("enum", ())) > 1
        return f"({self.write(schema)})" if compound else self.write(schema)

    def _object(self, schema: Json) -> str:
        if not schema.get("properties"):
            values = schema.get("additionalProperties", False)
            return f"{{ [key: string]: {'never' if values is False else self.write(values)} }}"
        lines = []
        for name, field in schema["properties"].items():
            key = name if _IDENTIFIER.fullmatch(name) else json.dumps(name)
            mark = "" if name in schema.get("required", ()) else "?"
            lines.append(f"{_comment(field)}{key}{mark}: {self.write(field)};\n")
        return f"{{\n{textwrap.indent(''.join(lines), '  ')}}}"


def _members(schema: Json) -> Json:
    return schema.get("oneOf") or schema.get("anyOf")


def _comment(schema: Json) -> str:
    lines = schema.get("description", "").replace("*/", "*\\/").splitlines()
    if len(lines) > 1:
        return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"
    return f"/** {lines[0]} */\n" if lines else ""
