"""The operations that describe games, editions and keys."""

from collections.abc import Sequence
from typing import Any

from api.catalog.views import GameDescribed, KeyListed, PadScore
from api.http.paging import Page
from api.openapi.operation import (
    IF_NONE_MATCH,
    UNCHANGED,
    Answer,
    Operation,
    Parameter,
    among,
    whole,
)
from games.kit import Game


def slug_of(games: Sequence[Game[Any]]) -> Parameter:
    return Parameter("slug", "The game.", among([game.slug for game in games]), "path")


def operations(games: Sequence[Game[Any]]) -> list[Operation]:
    return [
        Operation(
            "listGames",
            "GET /games",
            "List the games",
            {200: Answer("Every installed game.", Page[GameDescribed])},
        ),
        Operation(
            "getGame",
            "GET /games/{slug}",
            "Describe a game",
            {200: Answer("The game, with its editions and JSON Schemas.", GameDescribed)},
            parameters=[
                slug_of(games),
                Parameter("rules_version", "By default, the latest.", whole()),
            ],
        ),
        Operation(
            "scorePad",
            "POST /games/{slug}/score",
            "Score a position, with no match",
            {200: Answer("The score, and how it was counted.", PadScore)},
            body="Pad",
            parameters=[slug_of([game for game in games if game.pad_type])],
        ),
        Operation(
            "getEdition",
            "GET /editions/{digest}",
            "Read an edition's cards and board",
            {200: Answer("It never changes.", "Edition", ["ETag"]), 304: UNCHANGED},
            parameters=[IF_NONE_MATCH],
        ),
        Operation(
            "listKeys",
            "GET /keys",
            "List the keys that sign receipts",
            {200: Answer("The current key first.", Page[KeyListed])},
        ),
    ]
