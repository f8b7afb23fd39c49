"""The OpenAPI operations that list, open, join and leave matches."""

from typing import get_args

from msgspec.structs import replace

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
from api.lobby.shapes import Kicking, QuickPlay, Rematching
from api.matches.operations import THE_MATCH, from_a_seat
from api.matches.shapes import Joining, MatchShown, MatchSummary, NewMatch, Nothing
from events.match.state import Status

LIST_MATCHES = Operation(
    "listMatches",
    "List matches: the lobby, or your inbox",
    {200: Answer("Matches without their `view` and `prompt`.", Page[MatchSummary])},
    codes=["forbidden"],
    parameters=[
        Parameter("game", "Only this game's.", any_game),
        Parameter("status", "Only those with this status.", among(get_args(Status))),
        flag("mine", "Only yours, private ones included. It needs a token."),
        flag("my_turn", "Only those that wait for you. It needs a token."),
        flag(
            "joinable",
            "Only open tables where you may sit and someone is waiting: three of a host at most.",
        ),
        flag("invited", "Only open tables that keep a seat for you. It needs a token."),
        flag("hosted", "Only those that you opened, private ones included. It needs a token."),
        Parameter("tag", "With `hosted` or an app's key, only those to which you gave this tag."),
        flag("forks", "Add other people's forks. Your own lists always have yours."),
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
    codes=["forbidden", "idempotency_key_reused"],
    description="You take seat 0, or an app's `players` the first seats, and bots the last. "
    "It starts when none is left open.",
    for_apps=True,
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
    body=Rematching,
    parameters=[INVITE],
    codes=["not_seated", "forbidden", "match_full", "wrong_status"],
)


def _at_an_open_table(name: str, summary: str, description: str, body: type = Nothing) -> Operation:
    return Operation(
        name,
        summary,
        THE_MATCH,
        who="player",
        body=body,
        parameters=[INVITE],
        codes=["forbidden", "wrong_status"],
        description=f"{description} Repeating it is harmless.",
        for_apps=True,
    )


KICK_PLAYER = _at_an_open_table(
    "kickPlayer", "Free a player's seat", "For the host. That player can't join again.", Kicking
)
START_MATCH = _at_an_open_table(
    "startMatch", "Start now, with bots", "For the host. Bots take every free seat."
)
CANCEL_MATCH = _at_an_open_table(
    "cancelMatch", "Close an open table", "For the host. The match is then `abandoned`."
)
DECLINE_MATCH = replace(
    _at_an_open_table(
        "declineMatch",
        "Say no to a table that is reserved for you",
        "The host is told, and you can no longer join.",
    ),
    for_apps=False,
)

QUICK_PLAY = Operation(
    "quickPlay",
    "Be seated with others who asked for the same",
    {200: Answer("The match, with a `receipt`.", MatchShown)},
    who="player",
    body=QuickPlay,
    parameters=[IDEMPOTENCY_KEY],
    codes=["idempotency_key_reused"],
    description="Asking again while you wait gives the same table. Leave it to give up.",
)
