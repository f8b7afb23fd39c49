"""The words that the table of operations is written in."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from events.match.refusal import Code
from games.kit import Json
from games.kit.documents import MAX_INTEGER

Who = Literal["ignored", "anyone", "player", "operator"]
"""Whose token a route wants. `anyone` may send none, but one that is sent must be good."""

TEXT = {"type": "string"}


class Parameter(msgspec.Struct, frozen=True):
    name: str
    description: str
    schema: Json = msgspec.field(default_factory=TEXT.copy)
    place: Literal["query", "header", "path"] = "query"


class Answer(msgspec.Struct, frozen=True):
    description: str
    shape: Any = None
    """A type, the name of a component, or None for no JSON."""
    headers: Sequence[str] = ()
    media_type: str | None = None
    """Of a body that is text."""
    messages: dict[str, Any] = {}
    """Of a stream: by `event`, the type of its `data`."""


class Operation(msgspec.Struct, frozen=True):
    id: str
    route: str
    """A method and a path: under /api/v1, unless `at_root`."""
    summary: str
    answers: dict[int, Answer]
    who: Who = "anyone"
    body: Any = None
    """A type, or the name of a component."""
    parameters: Sequence[Parameter] = ()
    codes: Sequence[Code] = ()
    """Refusals, beyond those that follow from its path, its `who` and its body."""
    description: str = ""
    at_root: bool = False

    @property
    def method(self) -> str:
        return self.route.partition(" ")[0].lower()

    @property
    def path(self) -> str:
        return ("" if self.at_root else "/api/v1") + self.route.partition(" ")[2]


def whole(least: int = 0) -> Json:
    return {"type": "integer", "minimum": least, "maximum": MAX_INTEGER}


def among(values: Sequence[str]) -> Json:
    return {"type": "string", "enum": list(values)}


def flag(name: str, description: str) -> Parameter:
    return Parameter(name, description, {"type": "boolean", "default": False})


def limit(default: int, most: int) -> Parameter:
    text = f"The size of a page. Asking for more than {most} gives {most}."
    return Parameter("limit", text, whole(1) | {"default": default})


CURSOR = Parameter("cursor", "Follow a list's `next`, which has it.")
INVITE = Parameter("invite", "A private match's `invite`, for a guest.")
IF_NONE_MATCH = Parameter("If-None-Match", "An earlier answer's `ETag`.", place="header")
IDEMPOTENCY_KEY = Parameter(
    "Idempotency-Key",
    "Makes a retry safe: the same key, path and body has one effect, and gets the same answer. "
    "Keys are per player, and are kept for at least 24 hours.",
    {"type": "string", "maxLength": 255},
    "header",
)
UNCHANGED = Answer("Unchanged since that `ETag`.", headers=["ETag"])
