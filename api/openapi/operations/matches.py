"""The operations of a match."""

from collections.abc import Sequence
from typing import Any, get_args

from api.http.paging import Page
from api.matches import reading
from api.matches.shapes import (
    Acted,
    Acting,
    Joining,
    MatchShown,
    MatchSummary,
    NewMatch,
    Nothing,
)
from api.openapi.operation import (
    CURSOR,
    IDEMPOTENCY_KEY,
    IF_NONE_MATCH,
    INVITE,
    UNCHANGED,
    Answer,
    Operation,
    Parameter,
    among,
    flag,
    limit,
    whole,
)
from events.match.refusal import Code
from events.match.sight import SeenEvent
from events.match.state import Status
from games.kit import Game

AS = Parameter(
    "as",
    "Whose eyes: `all`, `spectator` or a seat's number. For a match that is over, "
    "or an operator who has inspected it.",
    {"type": "string", "pattern": "^(all|spectator|0|[1-9][0-9]*)$"},
)
THE_MATCH = {200: Answer("The match, as it now is.", MatchShown)}


def _from_a_seat(verb: str, summary: str, *more: Code) -> Operation:
    return Operation(
        f"{verb}Match",
        f"POST /matches/{{match_id}}/{verb}",
        summary,
        THE_MATCH,
        who="player",
        body=Nothing,
        parameters=[INVITE],
        codes=["not_seated", "wrong_status", *more],
    )


def operations(games: Sequence[Game[Any]]) -> list[Operation]:
    lobby = Operation(
        "listMatches",
        "GET /matches",
        "List matches: the lobby, or your inbox",
        {200: Answer("Matches without their `view` and `prompt`.", Page[MatchSummary])},
        parameters=[
            Parameter("game", "Only this game's.", among([game.slug for game in games])),
            Parameter("status", "Only those with this status.", among(get_args(Status))),
            flag("mine", "Only yours, private ones included. It needs a token."),
            flag("my_turn", "Only those that wait for you. It needs a token."),
            limit(50, 100),
            CURSOR,
        ],
    )
    return [lobby, *_OF_ONE_MATCH]


_OF_ONE_MATCH = [
    Operation(
        "createMatch",
        "POST /matches",
        "Open a match",
        {201: Answer("The match, with a `receipt`.", MatchShown, ["Location"])},
        who="player",
        body=NewMatch,
        parameters=[IDEMPOTENCY_KEY],
        codes=["idempotency_key_reused"],
        description="You take seat 0, and bots the last seats. It starts when none is left open.",
    ),
    Operation(
        "getMatch",
        "GET /matches/{match_id}",
        "Read a match, now or after any event",
        {200: Answer("The match, as you may see it.", MatchShown, ["ETag"]), 304: UNCHANGED},
        parameters=[
            Parameter("at", "The `seq` of an event. By default, the last.", whole(1)),
            AS,
            INVITE,
            IF_NONE_MATCH,
        ],
        codes=["forbidden"],
    ),
    Operation(
        "joinMatch",
        "POST /matches/{match_id}/join",
        "Take a seat",
        {200: Answer("The match, with a `receipt`.", MatchShown)},
        who="player",
        body=Joining,
        parameters=[INVITE],
        codes=["forbidden", "match_full", "wrong_status"],
        description="The last join starts the match. Joining twice is harmless.",
    ),
    Operation(
        "act",
        "POST /matches/{match_id}/actions",
        "Answer your prompt",
        {200: Answer("It is committed: the match, the new events and a receipt.", Acted)},
        who="player",
        body=Acting,
        parameters=[IDEMPOTENCY_KEY, INVITE],
        codes=[
            "not_seated",
            "not_your_turn",
            "stale_prompt",
            "wrong_status",
            "illegal_action",
            "idempotency_key_reused",
        ],
        description="Post the `action` of one of the prompt's `choices`. Nothing else is legal.",
    ),
    Operation(
        "listEvents",
        "GET /matches/{match_id}/events",
        "Read a match's events",
        {200: Answer("In order, each cut down for you.", Page[SeenEvent])},
        parameters=[
            Parameter("after", "Only events after this `seq`.", whole() | {"default": 0}),
            limit(reading.MOST_EVENTS, reading.MOST_EVENTS),
            flag("views", f"Add the `view` after each event, {reading.MOST_VIEWS} to a page."),
            AS,
            INVITE,
        ],
        codes=["forbidden"],
    ),
    _from_a_seat("leave", "Leave before the start"),
    _from_a_seat("resign", "Hand your seat to a bot, and rank last"),
    _from_a_seat("reclaim", "Take your seat back from autopilot", "forbidden"),
    Operation(
        "rematch",
        "POST /matches/{match_id}/rematch",
        "Open the same table again",
        {
            200: Answer("It was open already, and you are in it.", MatchShown),
            201: Answer("The new match, with a `receipt`.", MatchShown, ["Location"]),
        },
        who="player",
        body=Nothing,
        parameters=[INVITE],
        codes=["not_seated", "forbidden", "match_full", "wrong_status"],
    ),
    Operation(
        "exportMatch",
        "GET /matches/{match_id}/export",
        "Download the whole log of a match that is over",
        {200: Answer("`turnlog verify` checks it.", "Export", ["Content-Disposition"])},
        parameters=[INVITE],
        codes=["forbidden", "wrong_status"],
    ),
]
