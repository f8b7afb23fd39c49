"""The OpenAPI operations of games, editions and keys."""

from collections.abc import Sequence
from typing import Any

from api.catalog.uploads import EditionUploaded
from api.catalog.views import GameDescribed, KeyListed, PadScore
from api.http.operation import (
    IF_NONE_MATCH,
    SLUG,
    UNCHANGED,
    Answer,
    Operation,
    Parameter,
    among,
    any_game,
    whole,
)
from api.http.paging import Page
from games.kit import Game, Json


def _a_game_with_a_pad(games: Sequence[Game[Any]]) -> Json:
    return any_game([game for game in games if game.pad_type])


_RULES_VERSION = Parameter(
    "rules_version",
    "By default, the rules that a new match gets.",
    {"anyOf": [whole(), among(["latest"])]},
)

LIST_GAMES = Operation(
    "listGames",
    "List the games",
    {200: Answer("Every installed game.", Page[GameDescribed])},
    parameters=[Parameter("rules_version", "Describe each one's latest rules.", among(["latest"]))],
)

GET_GAME = Operation(
    "getGame",
    "Describe a game",
    {200: Answer("The game, with its editions and JSON Schemas.", GameDescribed)},
    parameters=[SLUG, _RULES_VERSION],
)

SCORE_PAD = Operation(
    "scorePad",
    "Score a position, with no match",
    {200: Answer("The score, and how it was counted.", PadScore)},
    body="Pad",
    parameters=[Parameter("slug", "The game.", _a_game_with_a_pad, "path"), _RULES_VERSION],
    while_suspended=True,
)

GET_EDITION = Operation(
    "getEdition",
    "Read an edition's cards and board",
    {200: Answer("It never changes.", "Edition", ["ETag"]), 304: UNCHANGED},
    parameters=[IF_NONE_MATCH],
)

UPLOAD_EDITION = Operation(
    "uploadEdition",
    "Upload an edition",
    {
        200: Answer("It was here already.", EditionUploaded, ["Location"]),
        201: Answer("New matches may use it.", EditionUploaded, ["Location"]),
    },
    who="operator",
    body="EditionUpload",
    parameters=[
        Parameter(
            "game",
            "By default, the game whose editions have these fields.",
            any_game,
        ),
        _RULES_VERSION,
    ],
)

LIST_KEYS = Operation(
    "listKeys",
    "List the keys that sign receipts",
    {200: Answer("The current key first.", Page[KeyListed])},
)
