"""What a client written against one OpenAPI document would miss in a later one.

A request that was valid must stay valid. An answer may gain fields, codes and kinds of event, but
keeps every field that it had, with its type.
"""

import math

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaks(then, now):
    """A sentence for each."""
    return list(dict.fromkeys(_Comparison(then, now).documents()))


class _Comparison:
    def __init__(self, then, now):
        self.then, self.now = then, now
        self._compared = {}

    def documents(self):
        for name in self.then["components"]["schemas"]:
            if name not in self.now["components"]["schemas"]:
                yield f"the schema {name} is gone"
        for path, item in self.then["paths"].items():
            for method, old in item.items():
                new = self.now["paths"].get(path, {}).get(method)
                found = self._operation(old, new) if new else ["it is gone"]
                yield from (f"{method.upper()} {path}: {text}" for text in found)

    def _operation(self, old, new):
        if old["operationId"] != new["operationId"]:
            yield "it has another operationId"
        if any(way not in (new.get("security") or [{}]) for way in old.get("security") or [{}]):
            yield "it asks for other credentials"
        before, after = _parameters(old, self.then), _parameters(new, self.now)
        for name, parameter in before.items():
            if name in after:
                found = self._schema(parameter["schema"], after[name]["schema"], sent=True)
                yield from (f"{name}{text}" for text in found)
            else:
                yield f"{name} is gone"
        for name, parameter in after.items():
            if parameter.get("required") and not before.get(name, {}).get("required"):
                yield f"{name} is now required"
        bodies = old.get("requestBody", {}), new.get("requestBody", {})
        if bodies[1].get("required") and not bodies[0].get("required"):
            yield "a body is now required"
        yield from self._content(*bodies, "body", sent=True)
        for status, answer in old["responses"].items():
            if status not in new["responses"]:
                yield f"the status {status} is gone"
                continue
            was, stays = _target(answer, self.then), _target(new["responses"][status], self.now)
            for header in was.get("headers", {}).keys() - stays.get("headers", {}).keys():
                yield f"{status} has lost the header {header}"
            yield from self._content(was, stays, status, sent=False)

    def _content(self, old, new, where, sent):
        for media_type, content in old.get("content", {}).items():
            if later := new.get("content", {}).get(media_type):
                found = self._schema(content.get("schema", {}), later.get("schema", {}), sent)
                yield from (f"{where}{text}" for text in found)
            else:
                yield f"{where} is no longer {media_type}"

    def _schema(self, old, new, sent):
        """`sent` says that the client sends the value. Each text starts with a path into it."""
        old, new = _target(old, self.then), _target(new, self.now)
        key = id(old), id(new), sent
        if key not in self._compared:
            self._compared[key] = [], old, new  # A schema may hold itself. Ids must stay taken.
            self._compared[key][0].extend(list(self._alternatives(old, new, sent)))
        return self._compared[key][0]

    def _alternatives(self, old, new, sent):
        before, after = _members(old, self.then), _members(new, self.now)
        for member in before:
            alike = [other for other in after if _alike(member, other)]
            alike = [other for other in alike if _fields(member) <= _fields(other)] or alike
            if alike:
                yield from min((list(self._member(member, o, sent)) for o in alike), key=len)
            elif sent or member.get("type") != "null":
                yield f" can no longer be {_tag(member) or member.get('type', 'anything')}"
        types = {member.get("type") for member in before}
        if not sent and None not in types:
            for kind in {member.get("type") for member in after} - types:
                yield f" may now be {kind or 'anything'}"

    def _member(self, old, new, sent):
        if "enum" in new:
            for value in old.get("enum", ["any value"] if sent else []):
                if value not in new["enum"]:
                    yield f" can no longer be {value}"
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            found = self._schema(field, fields[name], sent) if name in fields else [" is gone"]
            yield from (f".{name}{text}" for text in found)
        was, stays = set(old.get("required", ())), set(new.get("required", ()))
        for name in sorted(stays - was if sent else (was - stays) & fields.keys()):
            yield f".{name} is now required" if sent else f".{name} may now be absent"
        for key in ("items", "additionalProperties", "contentSchema"):
            if isinstance(old.get(key), dict):
                later = new[key] if isinstance(new.get(key), dict) else {}
                yield from (f"[]{text}" for text in self._schema(old[key], later, sent))
        for pair in zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False):
            yield from (f"[]{text}" for text in self._schema(*pair, sent))
        if sent:
            yield from _tighter(old, new)


def _tighter(old, new):
    for key in LOWER_BOUNDS:
        if new.get(key, -math.inf) > old.get(key, -math.inf):
            yield f" has a higher {key}"
    for key in UPPER_BOUNDS:
        if new.get(key, math.inf) < old.get(key, math.inf):
            yield f" has a lower {key}"
    for key in ("pattern", "multipleOf"):
        if key in new and new[key] != old.get(key):
            yield f" has another {key}"
    if "default" in old and new.get("default", ...) != old["default"]:
        yield " has another default"


def _target(part, document):
    while "$ref" in part:
        _, _, section, name = part["$ref"].split("/")
        part = document["components"][section][name]
    return part


def _parameters(operation, document):
    found = (_target(part, document) for part in operation.get("parameters", ()))
    return {f"{parameter['in']} {parameter['name']}": parameter for parameter in found}


def _members(schema, document):
    """The plain schemas of which a value fits one. An `allOf` becomes the object that it means."""
    schema = _target(schema, document)
    if union := schema.get("anyOf") or schema.get("oneOf"):
        return [member for part in union for member in _members(part, document)]
    if "const" in schema:
        return [schema | {"enum": [schema["const"]]}]
    if isinstance(schema.get("type"), list):
        return [schema | {"type": kind} for kind in schema["type"]]
    if "allOf" in schema:
        parts = [_target(part, document) for part in schema["allOf"]]
        fields = {name: field for part in parts for name, field in part["properties"].items()}
        required = [name for part in parts for name in part.get("required", ())]
        return [{"type": "object", "properties": fields, "required": required}]
    return [schema]


def _tag(member):
    """The value that tells an object from the others of its union."""
    for name in ("type", "game", "event"):
        if len(values := member.get("properties", {}).get(name, {}).get("enum", ())) == 1:
            return values[0]
    return None


def _fields(member):
    return member.get("properties", {}).keys()


def _alike(old, new):
    return new.get("type") in (old.get("type"), None) and _tag(new) in (_tag(old), None)
