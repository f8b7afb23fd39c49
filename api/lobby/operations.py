"""The OpenAPI operations that list, open, join and leave matches."""

from typing import get_args

from api.http.operation import (
    CURSOR,
    IDEMPOTENCY_KEY,
    INVITE,
    Answer,
    Operation,
    Parameter,
    among,
    any_game,
    flag,
    limit,
)
from api.http.paging import Page
from api.matches.operations import from_a_seat
from api.matches.shapes import Joining, MatchShown, MatchSummary, NewMatch, Nothing
from events.match.state import Status

LIST_MATCHES = Operation(
    "listMatches",
    "List matches: the lobby, or your inbox",
    {200: Answer("Matches without their `view` and `prompt`.", Page[MatchSummary])},
    parameters=[
        Parameter("game", "Only this game's.", any_game),
        Parameter("status", "Only those with this status.", among(get_args(Status))),
        flag("mine", "Only yours, private ones included. It needs a token."),
        flag("my_turn", "Only those that wait for you. It needs a token."),
        limit(50, 100),
        CURSOR,
    ],
)

CREATE_MATCH = Operation(
    "createMatch",
    "Open a match",
    {201: Answer("The match, with a `receipt`.", MatchShown, ["Location"])},
    who="player",
    body=NewMatch,
    parameters=[IDEMPOTENCY_KEY],
    codes=["idempotency_key_reused"],
    description="You take seat 0, and bots the last seats. It starts when none is left open.",
)

JOIN_MATCH = Operation(
    "joinMatch",
    "Take a seat",
    {200: Answer("The match, with a `receipt`.", MatchShown)},
    who="player",
    body=Joining,
    parameters=[INVITE],
    codes=["forbidden", "match_full", "wrong_status"],
    description="The last join starts the match. Joining twice is harmless.",
)

LEAVE_MATCH = from_a_seat("leaveMatch", "Leave before the start")

REMATCH = Operation(
    "rematch",
    "Open the same table again",
    {
        200: Answer("It was open already, and you are in it.", MatchShown),
        201: Answer("The new match, with a `receipt`.", MatchShown, ["Location"]),
    },
    who="player",
    body=Nothing,
    parameters=[INVITE],
    codes=["not_seated", "forbidden", "match_full", "wrong_status"],
)
