"""Other ways to say the same thing, where a code generator misreads the usual one."""

import json
import re
from itertools import groupby

from api.json_schema.components import IN_OPENAPI, nodes
from games.kit import Json


def reword(schemas: Json) -> Json:
    """A copy of these named schemas, which admits exactly the same values."""
    schemas = json.loads(json.dumps(schemas))  # Unlike deepcopy, this leaves no part shared.
    for schema in schemas.values():
        for node in list(nodes(schema)):
            _array(node)
            _enum(node)
            _discriminator(node, schemas)
        for node in list(nodes(schema)):
            for name, field in node.get("properties", {}).items():
                if "default" in field and name not in node.get("required", ()):
                    node["properties"][name] = _with_inner_default(field)
    _keep_classes_apart(schemas)
    return schemas


def _array(node: Json) -> None:
    """Give an array a schema as its `items`: openapi-python-client wants that or `prefixItems`."""
    if node.get("items") is False:
        del node["items"]
        node["maxItems"] = len(node.get("prefixItems", ()))
    if node.get("type") == "array" and not node.get("prefixItems"):
        node.setdefault("items", {})


def _enum(node: Json) -> None:
    """Split a mixed `enum`: openapi-python-client takes one of texts or of integers alone."""
    members: list[Json] = []
    for kind, values in groupby(sorted(node.get("enum", ()), key=_kind), type):
        if kind in (str, int):
            members.append(_named(list(values)))
        else:
            members += [{"type": "null"} if one is None else {"const": one} for one in values]
    if members and members != [{"enum": node["enum"]}]:
        del node["enum"]
        node.update(members[0] if len(members) == 1 else {"anyOf": members})


def _named(values: list[Json]) -> Json:
    """An `enum`, with names for its members if the generator would give "k" and "K" the same."""
    if isinstance(values[0], int) or len(set(map(_letters, values))) == len(values):
        return {"enum": values}
    return {"enum": values, "x-enum-varnames": [f"value_{n}" for n in range(len(values))]}


def _kind(value: Json) -> str:
    return type(value).__name__


def _discriminator(node: Json, schemas: Json) -> None:
    """Drop this hint unless its tags are text, since openapi-typescript takes no other."""
    hint = node.get("discriminator", {})
    for tag, target in hint.get("mapping", {}).items():
        member = schemas[target.removeprefix(IN_OPENAPI)]
        fields = member.get("allOf", [member])[-1].get("properties", {})
        if fields.get(hint["propertyName"], {}).get("enum") != [tag]:
            del node["discriminator"]
            return


def _keep_classes_apart(schemas: Json) -> None:
    """Add titles where classes would clash: openapi-python-client calls `Card.kind` `CardKind`."""
    taken = set(map(_letters, schemas))
    for owner, schema in schemas.items():
        for name, field in schema.get("properties", {}).items():
            while "items" in field:
                name, field = f"{name}_item", field["items"]
            if "enum" in field or field.get("type") == "object":
                while _letters(owner + name) in taken:
                    field["title"] = name = f"{name}_value"
                taken.add(_letters(owner + name))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).upper()


def _with_inner_default(field: Json) -> Json:
    """The field with its `default` inside a union, or openapi-typescript would require it."""
    default = field.pop("default")
    said = f"{field.pop('description', '')} By default `{json.dumps(default)}`.".lstrip()
    if "anyOf" not in field:
        field = {"anyOf": [field]}
    fitting = [member for member in field["anyOf"] if _may_be(member, default)]
    (fitting or field["anyOf"])[0]["default"] = default
    return field | {"description": said}


def _may_be(member: Json, value: Json) -> bool:
    kinds = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array"}
    if "enum" in member or "const" in member:
        return value in member.get("enum", [member.get("const")])
    return bool(member.get("type") == ("null" if value is None else kinds.get(type(value))))
