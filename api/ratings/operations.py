"""The OpenAPI operations that show ratings."""

from api.http.operation import (
    CURSOR,
    SLUG,
    Answer,
    Operation,
    limit,
)
from api.http.paging import Page
from api.ratings.views import Leader, PlayerShown

GET_PLAYER = Operation(
    "getPlayer",
    "Read a player's record and ratings",
    {200: Answer("Only matches between people count.", PlayerShown)},
)

GET_LEADERBOARD = Operation(
    "getLeaderboard",
    "Read a game's leaderboard",
    {200: Answer("The highest rating first.", Page[Leader])},
    parameters=[SLUG, limit(50, 100), CURSOR],
)
