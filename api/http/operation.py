"""The types that each feature describes its OpenAPI operations with."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import msgspec

from events.match.refusal import Code
from games.kit import Game, Json
from games.kit.documents import MAX_INTEGER

Who = Literal["ignored", "anyone", "player", "operator", "app"]
"""Whose token a route wants. `anyone` may send none, but one that is sent must be good."""

TEXT = {"type": "string"}


class Parameter(msgspec.Struct, frozen=True):
    name: str
    description: str
    schema: dict[str, Json] | Callable[[Sequence[Game[Any]]], Json] = msgspec.field(
        default_factory=TEXT.copy
    )
    """A JSON Schema, or a function that makes one from the installed games."""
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
    """What one method of a route takes and gives. `api/routes.py` has its method and path."""

    id: str
    summary: str
    answers: dict[int, Answer]
    who: Who = "anyone"
    body: Any = None
    """A type, or the name of a component."""
    parameters: Sequence[Parameter] = ()
    codes: Sequence[Code] = ()
    """Refusals, beyond those that follow from its path, its `who` and its body."""
    description: str = ""
    while_suspended: bool = False
    """A suspended player may call it, though it is not a GET."""
    for_apps: bool = False
    """An app's key may call it too, though its `who` is `player`."""

    @property
    def refuses_apps(self) -> bool:
        return self.who == "player" and not self.for_apps


def whole(least: int = 0) -> Json:
    return {"type": "integer", "minimum": least, "maximum": MAX_INTEGER}


def among(values: Sequence[str]) -> Json:
    return {"type": "string", "enum": list(values)}


def any_game(games: Sequence[Game[Any]]) -> Json:
    return among([game.slug for game in games])


def flag(name: str, description: str) -> Parameter:
    return Parameter(name, description, {"type": "boolean", "default": False})


def limit(default: int, most: int) -> Parameter:
    text = f"The size of a page. Asking for more than {most} gives {most}."
    return Parameter("limit", text, whole(1) | {"default": default})


def document(name: str, summary: str, answer: Answer) -> Operation:
    """The download of a public file that has an ETag."""
    answers = {200: answer, 304: UNCHANGED}
    return Operation(name, summary, answers, "ignored", parameters=[IF_NONE_MATCH])


SLUG = Parameter("slug", "The game.", any_game, "path")
CURSOR = Parameter("cursor", "Follow a list's `next`, which has it.")
INVITE = Parameter("invite", "A private match's `invite`, for a guest.")
IF_NONE_MATCH = Parameter("If-None-Match", "An earlier answer's `ETag`.", place="header")
IDEMPOTENCY_KEY = Parameter(
    "Idempotency-Key",
    "Makes a retry safe: the same key, path and body has one effect, and gives the same ids, "
    "events and receipt, with the Match as it now is. Keys are each player's own and are kept for "
    "two days. A refusal uses none up. Double quotes round a key are not part of it.",
    {"type": "string", "maxLength": 255},
    "header",
)
UNCHANGED = Answer("Unchanged since that `ETag`.", headers=["ETag"])
