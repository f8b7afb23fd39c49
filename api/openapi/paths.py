"""The API's routes, written as OpenAPI's paths, parameters and responses."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import msgspec

from api.http import problems
from api.http.operation import TEXT, Answer, Operation, Parameter
from api.http.route import Method, Route
from api.json_schema.components import Components, holding
from events.log import ids
from events.match.refusal import Code, Refusal
from games.kit import Game, Json, Text

MEANINGS: dict[Code, str] = {
    "invalid_request": "malformed, or a field is unknown, of the wrong type or out of range",
    "unauthenticated": "the token, ticket or password is missing or wrong",
    "not_seated": "you have no seat in this match, or have resigned it",
    "forbidden": "you may not do this",
    "muted": "an operator has muted you; `GET /me` says why",
    "suspended": "an operator has suspended you; `GET /me` says why",
    "not_found": "there is no such thing, or it is private",
    "method_not_allowed": "the route does not take this method",
    "not_your_turn": "you have nothing to decide",
    "stale_prompt": "that prompt is no longer open",
    "stale_match": "the match's status or standings have changed since `seen`",
    "cannot_undo": "that action can't be taken back",
    "match_full": "every seat is taken",
    "wrong_status": "its status does not allow this now",
    "name_taken": "another player has that name",
    "cursor_expired": "the server no longer has the place that this cursor names",
    "too_large": "the body is too long or too deeply nested",
    "illegal_action": "no choice admits this action; `rule` may say why",
    "bad_signature": "your seat's key did not sign this; `detail` has the text to sign",
    "idempotency_key_reused": "this key was used for another request",
    "rate_limited": "too many requests; wait for `Retry-After`",
    "unavailable": "try again after `Retry-After`",
}

HEADERS = {
    "Turnlog-Now": "The server's time, in RFC 3339: count down from this, not from your clock.",
    "Content-Disposition": "A name for the file.",
    "ETag": "Send it back as `If-None-Match`.",
    "Location": "The path of what was made.",
    "Retry-After": "Seconds to wait.",
    "WWW-Authenticate": "`Bearer`.",
    "X-Request-Id": "The request's id in the server's log. A client may send its own.",
}
_HEADER_OF_STATUS = {401: "WWW-Authenticate", 429: "Retry-After", 503: "Retry-After"}

_LANGUAGE = (
    Parameter("lang", "`en` or `fr`. It wins over `Accept-Language`."),
    Parameter("Accept-Language", "Picks `en` or `fr` for all that is in words.", place="header"),
)
_SECURITY_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "A player's, or an app's key."},
    "ticket": {
        "type": "apiKey",
        "in": "query",
        "name": "ticket",
        "description": "For one stream, in place of a token.",
    },
}


class Paths:
    """The document's `paths`, and the components that they share."""

    def __init__(self, api: Components, games: Sequence[Game[Any]]) -> None:
        self.items: dict[str, Json] = {}
        self._api = api
        self._games = games
        self._refusals: dict[str, Json] = {}

    def add(self, tag: str, route: Route) -> None:
        self.items[route.path] = {
            method.name.lower(): self._operation(tag, route, method, method.operation)
            for method in route.methods.values()
            if method.operation
        }

    def _operation(self, tag: str, route: Route, method: Method, operation: Operation) -> Json:
        item: Json = {"operationId": operation.id, "tags": [tag], "summary": operation.summary}
        only = {"operator": "Operators only.", "app": "Needs an app's key."}.get(operation.who, "")
        if text := f"{only} {operation.description}".strip():
            item["description"] = text
        item["security"] = _security(operation)
        item["parameters"] = [
            *map(self._parameter, _own_parameters(route, operation)),
            *({"$ref": f"#/components/parameters/{shared.name}"} for shared in _LANGUAGE),
        ]
        if operation.body:
            schema = self._schema(operation.body, read=True)
            needed = isinstance(operation.body, str) or bool(self._api.get(schema)["required"])
            content = {"application/json": {"schema": schema}}
            item["requestBody"] = {"required": needed, "content": content}
        item["responses"] = {
            str(status): self._answer(answer) for status, answer in operation.answers.items()
        }
        for status, codes in groupby(_codes(route, method, operation), problems.STATUS.__getitem__):
            item["responses"][str(status)] = self._refusal(status, list(codes))
        return item

    def components(self) -> dict[str, Json]:
        return {
            "securitySchemes": _SECURITY_SCHEMES,
            "parameters": {shared.name: self._parameter(shared) for shared in _LANGUAGE},
            "headers": {
                name: {"description": text, "required": name != "X-Request-Id", "schema": TEXT}
                for name, text in HEADERS.items()
            },
            "responses": dict(sorted(self._refusals.items())),
        }

    def _parameter(self, parameter: Parameter) -> Json:
        schema = parameter.schema
        return {
            "name": parameter.name,
            "in": parameter.place,
            "description": parameter.description,
            **({"required": True} if parameter.place == "path" else {}),
            "schema": schema(self._games) if callable(schema) else schema,
        }

    def _schema(self, shape: Any, *, read: bool = False) -> Json:
        if isinstance(shape, str):
            return self._api.ref(shape)
        return self._api.read(shape) if read else self._api.sent(shape)

    def _answer(self, answer: Answer) -> Json:
        item = {"description": answer.description, "headers": _headers(answer.headers)}
        if answer.shape:
            item["content"] = {"application/json": {"schema": self._schema(answer.shape)}}
        elif answer.messages:
            messages = [_message(name, self._schema(s)) for name, s in answer.messages.items()]
            item["content"] = {answer.media_type: {"schema": {"oneOf": messages}}}
        elif answer.media_type:
            item["content"] = {answer.media_type: {"schema": TEXT}}
            if answer.media_type == "application/jsonl":  # Generators know no such type.
                item["content"]["text/plain"] = {"schema": TEXT}
        return item

    def _refusal(self, status: int, codes: list[Code]) -> Json:
        name = ".".join(codes)
        these = holding({"status": {"enum": [status]}, "code": {"enum": codes}})
        schema = {"allOf": [self._api.sent(problems.Problem), these]}
        examples = {code: {"value": _example(code)} for code in codes}
        self._refusals[name] = {
            "description": "\n\n".join(f"`{code}`: {MEANINGS[code]}." for code in codes),
            "headers": _headers(filter(None, [_HEADER_OF_STATUS.get(status)])),
            "content": {problems.MEDIA_TYPE: {"schema": schema, "examples": examples}},
        }
        return {"$ref": f"#/components/responses/{name}"}


def _example(code: Code) -> Json:
    detail = f"{MEANINGS[code][0].upper()}{MEANINGS[code][1:]}."
    return msgspec.json.decode(problems.problem(Refusal(code, Text(detail)), "en").content)


def _codes(route: Route, method: Method, operation: Operation) -> list[Code]:
    """Its refusals, in the order of their statuses. A bad Host can be refused on any route."""
    applies: dict[Code, object] = {
        "invalid_request": True,
        "unauthenticated": operation.who != "ignored",
        "forbidden": operation.who in ("operator", "app") or operation.refuses_apps,
        "suspended": operation.who != "ignored" and method.barred_by_suspension,
        "not_found": "{" in route.path,
        "too_large": operation.body,
        "rate_limited": not route.probe,
        "unavailable": True,
    }
    found = [code for code in problems.STATUS if applies.get(code) or code in operation.codes]
    return sorted(found, key=problems.STATUS.__getitem__)


def _security(operation: Operation) -> list[Json]:
    if operation.who == "ignored":
        return []
    ways: list[Json] = [{"token": []}]
    if any(answer.messages for answer in operation.answers.values()):
        ways.append({"ticket": []})
    return [*ways, {}] if operation.who == "anyone" else ways


def _own_parameters(route: Route, operation: Operation) -> list[Parameter]:
    given = {parameter.name for parameter in operation.parameters}
    opaque = {"type": "string", "pattern": f"^{ids.PATTERN}$"}
    in_path = [
        Parameter(name, f"The {name.replace('_', ' ')}.", opaque, "path")
        for name in re.findall(r"{(\w+)}", route.path)
        if name not in given
    ]
    return [*in_path, *operation.parameters]


def _message(event: str, data: Json) -> Json:
    encoded = TEXT | {"contentMediaType": "application/json", "contentSchema": data}
    properties = {"id": TEXT, "event": {"enum": [event]}, "data": encoded}
    return {"type": "object", "properties": properties, "required": ["event", "data"]}


def _headers(names: Iterable[str]) -> Json:
    names = ("Turnlog-Now", "X-Request-Id", *names)
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}
