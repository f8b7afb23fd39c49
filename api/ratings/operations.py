"""The OpenAPI operations that show ratings."""

from api.http.operation import (
    CURSOR,
    INVITE,
    SLUG,
    Answer,
    Operation,
    Parameter,
    flag,
    limit,
)
from api.http.paging import Page
from api.ratings.views import Leader, MatchRatings, PlayerShown

GET_PLAYER = Operation(
    "getPlayer",
    "Read a player's record, ratings and conduct",
    {200: Answer("Only matches between people count.", PlayerShown)},
)

GET_LEADERBOARD = Operation(
    "getLeaderboard",
    "Read a game's leaderboard",
    {200: Answer("The highest rating first.", Page[Leader])},
    parameters=[
        SLUG,
        flag("established", "Leave out provisional ratings and programs' accounts."),
        Parameter("app", "An app's name: rank its players, who are in no other list."),
        limit(50, 100),
        CURSOR,
    ],
    description="Suspended players are left out.",
)

GET_MATCH_RATINGS = Operation(
    "getMatchRatings",
    "Read what a match did to its players' ratings",
    {200: Answer("A match is rated within about a second of its score.", MatchRatings)},
    parameters=[INVITE],
    codes=["forbidden"],
)
