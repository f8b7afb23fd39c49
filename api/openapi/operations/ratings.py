"""The operations that show ratings."""

from collections.abc import Sequence
from typing import Any

from api.http.paging import Page
from api.openapi.operation import CURSOR, Answer, Operation, limit
from api.openapi.operations.catalog import slug_of
from api.ratings.views import Leader, PlayerShown
from games.kit import Game


def operations(games: Sequence[Game[Any]]) -> list[Operation]:
    return [
        Operation(
            "getPlayer",
            "GET /players/{player_id}",
            "Read a player's record and ratings",
            {200: Answer("Only matches between people count.", PlayerShown)},
        ),
        Operation(
            "getLeaderboard",
            "GET /games/{slug}/leaderboard",
            "Read a game's leaderboard",
            {200: Answer("The highest rating first.", Page[Leader])},
            parameters=[slug_of(games), limit(50, 100), CURSOR],
        ),
    ]
