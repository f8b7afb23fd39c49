"""Checks a server's answers against its OpenAPI document.

Stricter than a client should be: a field that the document does not name is a breach too.
"""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

import httpx
import jsonschema_rs

CHECKED_IN = Path(__file__).parents[2] / "docs" / "openapi.json"
_PROBLEM = {"$ref": "#/components/schemas/Problem"}
_ON_ANY_ROUTE = {"content": {"application/problem+json": {"schema": _PROBLEM}}}
_MUST_BE_DECLARED = {"content-disposition", "etag", "location", "retry-after"}


class Breach(AssertionError):
    """An answer that the document does not admit."""


class Contract:
    """One OpenAPI document."""

    def __init__(self, text):
        self.document = json.loads(text)
        self.paths = self.document["paths"]
        self._routes = [
            (re.compile(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(path)) + "/?"), item)
            for path, item in self.paths.items()
        ]
        self._schemas = _closed(self.document["components"]["schemas"], self.document)
        self._validators = {}
        self._messages = {}
        for item in self.paths.values():
            content = item.get("get", {}).get("responses", {}).get("200", {}).get("content", {})
            if stream := content.get("text/event-stream"):
                for fields in (message["properties"] for message in stream["schema"]["oneOf"]):
                    self._messages[fields["event"]["enum"][0]] = fields["data"]["contentSchema"]

    def check_answer(self, response):
        """An open stream's body is left alone: see `check_message`."""
        request, status = response.request, response.status_code
        item = self.item(request.url.raw_path.decode().partition("?")[0])
        if item is None or request.method == "OPTIONS":
            return
        operation = item.get(request.method.lower().replace("head", "get"))
        if status in (405, 500) or (operation is None and status >= 400):
            declared = _ON_ANY_ROUTE
        elif operation and str(status) in operation["responses"]:
            declared = _target(operation["responses"][str(status)], self.document)
        else:
            raise Breach(f"the status {status} is not declared")
        headers = declared.get("headers", {}).items()
        named = {name.lower() for name, ref in headers if _target(ref, self.document)["required"]}
        sent = set(response.headers) & (named | _MUST_BE_DECLARED)
        if odd := named ^ sent:
            raise Breach(f"these headers are missing or not declared: {sorted(odd)}")
        media_type = response.headers.get("content-type", "").partition(";")[0]
        if "content" not in declared:
            if response.read():
                raise Breach("it has a body, and none is declared")
        elif media_type not in declared["content"]:
            raise Breach(f"the media type {media_type} is not declared")
        elif media_type.endswith("json") and request.method != "HEAD":
            self.check(declared["content"][media_type]["schema"], json.loads(response.read()))

    def check_message(self, event, data):
        if event not in self._messages:
            raise Breach("it is not declared")
        self.check(self._messages[event], data)

    def check(self, schema, value):
        key = json.dumps(schema)
        if key not in self._validators:
            root = _closed(schema, self.document)
            root |= {"components": {"schemas": self._schemas_under(root)}}
            self._validators[key] = jsonschema_rs.Draft202012Validator(root, validate_formats=True)
        if not self._validators[key].is_valid(value):
            cause = max(_causes(self._validators[key].iter_errors(value)), key=_depth)
            place = "".join(f"[{step!r}]" for step in cause.instance_path)
            raise Breach(f"${place}: {cause.message[:400]}")

    def _schemas_under(self, schema):
        """Those that it refers to, at any depth. A validator is slow to build from them all."""
        found, parts = {}, [schema]
        for part in parts:
            for name in re.findall(r'"#/components/schemas/([^"/]+)', json.dumps(part)):
                if name not in found:
                    found[name] = self._schemas[name]
                    parts.append(found[name])
        return found

    def item(self, path):
        return next((item for pattern, item in self._routes if pattern.fullmatch(path)), None)


contract_of = lru_cache(maxsize=4)(Contract)


@cache
def checked_in():
    return Contract(CHECKED_IN.read_bytes())


class Watch:
    """Checks all that one httpx client is sent.

    It starts from the checked-in document, which costs the server nothing. What that refuses is
    tried on the server's own, which also has the games that a test added.
    """

    def __init__(self, http=None):
        self._http = http
        self._contract = None
        self._fetching = None

    def answer(self, response):
        request = response.request
        if request is not self._fetching:
            what = f"{request.method} {request.url.path} -> {response.status_code}"
            self._require(what, lambda contract: contract.check_answer(response))

    def message(self, event, data):
        self._require(f"a stream's {event}", lambda contract: contract.check_message(event, data))

    def _require(self, what, check):
        try:
            try:
                check(self._contract or checked_in())
            except Breach:
                self._contract = self._served() or self._contract
                check(self._contract or checked_in())
        except Breach as breach:
            raise Breach(f"{what} breaks the schema (docs/contract.md): {breach}") from None

    def _served(self):
        if self._http is None:
            return None
        self._fetching = request = self._http.build_request("GET", "/api/v1/openapi.json")
        try:
            response = self._http.send(request)
        except httpx.TransportError:
            return None
        return contract_of(response.content) if response.is_success else None


def _target(part, document):
    if "$ref" not in part:
        return part
    _, _, section, name = part["$ref"].split("/")
    return document["components"][section][name]


def _closed(schema, document):
    """No object may have more than its properties. An `allOf` becomes the one object it means."""
    if isinstance(schema, list):
        return [_closed(part, document) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "allOf" in schema:
        first, second = (_target(part, document) for part in schema["allOf"])
        schema = {
            "type": "object",
            "properties": first["properties"] | second["properties"],
            "required": list({*first["required"], *second["required"]}),
        }
    closed = {
        key: part if key in ("default", "enum") else _closed(part, document)
        for key, part in schema.items()
    }
    # A union's own properties are only its tag. Its members are closed, each on its own.
    if schema.get("type") == "object" and "properties" in schema and "oneOf" not in schema:
        closed["additionalProperties"] = False
    return closed


def _causes(errors):
    """What lies under a union's error, less the members that have another `type` or `game`."""
    for error in errors:
        members = getattr(error.kind, "context", ())
        meant = [found for found in members if not any(_is_tag(e, error) for e in found)]
        yield from _causes(cause for found in meant for cause in found) if meant else [error]


def _is_tag(cause, error):
    """A wrong tag, or a union in which every member has one."""
    if members := getattr(cause.kind, "context", ()):
        return all(any(_is_tag(inner, error) for inner in member) for member in members)
    return cause.instance_path[len(error.instance_path) :] in (["type"], ["game"])


def _depth(error):
    return len(error.instance_path)
