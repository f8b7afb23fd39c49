"""Named JSON Schemas, from msgspec's types."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, get_args

import msgspec
from msgspec import NODEFAULT
from msgspec import inspect as types

from api.json_schema import docstrings
from games.kit import Json, Text

IN_OPENAPI = "#/components/schemas/"
NULL = {"type": "null"}
ANY_OBJECT = {"type": "object", "additionalProperties": {}}


class Components:
    """The schemas of one namespace: the API's own, or one game's. Each name has its prefix."""

    def __init__(
        self,
        prefix: str = "",
        *,
        names: Mapping[Any, str] | None = None,
        reserved: Iterable[str] = (),
        root: str = IN_OPENAPI,
    ) -> None:
        """`names` has the classes that don't go by their own name; `reserved` is for `put`."""
        self.schemas: dict[str, Json] = {}
        self._prefix, self._root = prefix, root
        self._chosen = dict(names or {})
        self._taken = {*reserved, *self._chosen.values()}
        self._described: dict[Any, str] = {}

    def ref(self, name: str) -> Json:
        """A reference to the schema of this name."""
        return {"$ref": self._root + self._prefix + name}

    def get(self, reference: Json) -> Json:
        """The schema that a reference points to."""
        return self.schemas[reference["$ref"].removeprefix(self._root)]

    def put(self, name: str, schema: Json) -> Json:
        """Set a reserved name's schema. Gives a reference, as the three below do."""
        self.schemas[self._prefix + name] = schema
        return self.ref(name)

    def add(self, name: str, schema: Json) -> Json:
        """Add a schema under this name, numbered if it is taken."""
        return self.put(self._free(name), schema)

    def read(self, shape: Any) -> Json:
        """A type that clients write: a field with a default may be left out."""
        return self._describe(shape, sent=False)

    def sent(self, shape: Any) -> Json:
        """A type that the server writes: a field with a default is there all the same."""
        return self._describe(shape, sent=True)

    def _describe(self, shape: Any, *, sent: bool) -> Json:
        found: dict[Any, Any] = {}
        _collect(types.type_info(shape), found)
        (schema, *references), definitions = msgspec.json.schema_components(
            [shape, *found], ref_template="{name}"
        )
        theirs = {cls: reference["$ref"] for cls, reference in zip(found, references, strict=True)}
        fresh = [cls for cls in found if cls not in self._described]
        for cls in fresh:
            self._described[cls] = self._chosen.get(cls) or self._free(_name_of(cls))
        ours = {theirs[cls]: self.ref(self._described[cls])["$ref"] for cls in found}
        for cls in fresh:
            definition = _relinked(definitions[theirs[cls]], ours)
            del definition["title"]
            if isinstance(found[cls], types.StructType) and "properties" in definition:
                _complete(definition, found[cls], sent)
            self.put(self._described[cls], definition)
        return _relinked(schema, ours)

    def _free(self, wanted: str) -> str:
        name = free_name(wanted, self._taken)
        self._taken.add(name)
        return name


def free_name(wanted: str, taken: set[str]) -> str:
    """The wanted name, with a number after it if it is taken."""
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}{number}"
    return name


def holding(properties: dict[str, Json], **more: Json) -> Json:
    """An object with all of these properties."""
    return {"type": "object", **more, "properties": properties, "required": list(properties)}


def narrowed(schema: Json, **fields: Json) -> Json:
    """A copy with other schemas for some fields. They keep their descriptions."""
    properties = schema["properties"]
    kept = {
        name: {key: text for key, text in properties[name].items() if key == "description"}
        for name in fields
    }
    return schema | {"properties": properties | {name: kept[name] | fields[name] for name in kept}}


def tagged(field: str, members: Mapping[str, Json], **more: Json) -> Json:
    """A discriminated union of references, by the value of their `field`."""
    mapping = {tag: member["$ref"] for tag, member in members.items()}
    discriminator = {"propertyName": field, "mapping": mapping}
    return more | {"oneOf": list(members.values()), "discriminator": discriminator}


def listed(items: Json) -> Json:
    return {"type": "array", "items": items}


def nullable(schema: Json) -> Json:
    return {"anyOf": [schema, NULL]} if schema else schema


def nodes(schema: Json) -> Iterator[Json]:
    """A schema and every schema inside it."""
    if isinstance(schema, dict):
        yield schema
        inside = [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
        inside += schema.get("properties", {}).values()
        for key in ("anyOf", "oneOf", "allOf", "prefixItems"):
            inside += schema.get(key, ())
        for part in inside:
            yield from nodes(part)


def _collect(info: Any, found: dict[Any, Any]) -> None:
    """Every class that msgspec gives a definition of its own."""
    if isinstance(info, tuple):
        for part in info:
            _collect(part, found)
    elif isinstance(info, types.Field):
        _collect(info.type, found)
    elif isinstance(info, types.Type) and getattr(info, "cls", None) not in found:
        if hasattr(info, "cls"):
            found[info.cls] = info
        _collect(msgspec.structs.astuple(info), found)


def _name_of(cls: Any) -> str:
    """`Page[Game]` is `GamePage`."""
    words = [getattr(part, "__name__", "") for part in (*get_args(cls), cls)]
    return re.sub(r"[^A-Za-z0-9]", "", "".join(words)) or "Type"


def _relinked(schema: Json, ours: dict[str, str]) -> Json:
    """A schema of msgspec's with our references, in the forms that code generators read."""
    for node in nodes(schema):
        if "$ref" in node:
            node["$ref"] = ours[node["$ref"]]
        if "discriminator" in node:
            node["oneOf"] = node.pop("anyOf")
            mapping = node["discriminator"]["mapping"]
            node["discriminator"]["mapping"] = {str(tag): ours[n] for tag, n in mapping.items()}
        if node.get("type") == "object" and "properties" not in node:
            node.setdefault("additionalProperties", {})  # Unsaid, some generators admit no key.
        if "pattern" in node:  # Python's two ways to say JSON Schema's `$`.
            node["pattern"] = re.sub(r"(\\Z|\$\(\?!\\n\))\Z", "$", node["pattern"])
    return schema


def _complete(schema: Json, info: types.StructType, sent: bool) -> None:
    """What msgspec leaves out: fields' docstrings, and which fields an answer always has."""
    cls: Any = getattr(info.cls, "__origin__", info.cls)
    texts, config = docstrings.of_fields(cls), cls.__struct_config__
    if cls is Text:  # An upload may leave it out, and is stored with its English there.
        schema["required"].append("fr")
    for field in info.fields:
        described = schema["properties"][field.encode_name]
        if sent and not config.forbid_unknown_fields:
            described.pop("default", None)
            has_default = field.default is not NODEFAULT or field.default_factory is not NODEFAULT
            if has_default and not config.omit_defaults:
                schema["required"].append(field.encode_name)
            elif field.default is None and NULL in described.get("anyOf", ()):
                others = [member for member in described.pop("anyOf") if member != NULL]
                described.update(others[0] if len(others) == 1 else {"anyOf": others})
        if field.name in texts:
            described["description"] = texts[field.name]
