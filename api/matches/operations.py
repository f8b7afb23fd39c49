"""The OpenAPI operations that read and play a match."""

from api.http.operation import (
    IDEMPOTENCY_KEY,
    IF_NONE_MATCH,
    INVITE,
    UNCHANGED,
    Answer,
    Operation,
    Parameter,
    flag,
    limit,
    whole,
)
from api.http.paging import Page
from api.matches import reading
from api.matches.shapes import Acted, Acting, MatchShown, Nothing, Resigning, Undoing
from events.match.refusal import Code
from events.match.sight import SeenEvent

AS = Parameter(
    "as",
    "Whose eyes: `all`, `spectator` or a seat's number. For a match that is over, "
    "or an operator who has inspected it.",
    {"type": "string", "pattern": "^(all|spectator|0|[1-9][0-9]*)$"},
)
THE_MATCH = {200: Answer("The match, as it now is.", MatchShown)}


def from_a_seat(name: str, summary: str, *more: Code) -> Operation:
    """An operation with no body, for a player who has a seat. `more` are its own refusals."""
    return Operation(
        name,
        summary,
        THE_MATCH,
        who="player",
        body=Nothing,
        parameters=[INVITE],
        codes=["not_seated", "wrong_status", *more],
    )


GET_MATCH = Operation(
    "getMatch",
    "Read a match, now or after any event",
    {200: Answer("The match, as you may see it.", MatchShown, ["ETag"]), 304: UNCHANGED},
    parameters=[
        Parameter("at", "The `seq` of an event. By default, the last.", whole(1)),
        AS,
        INVITE,
        IF_NONE_MATCH,
    ],
    codes=["forbidden"],
)

ACT = Operation(
    "act",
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
        "bad_signature",
        "idempotency_key_reused",
    ],
    description="Post the `action` of one of the prompt's `choices`. Nothing else is legal.",
)

UNDO_ACTION = Operation(
    "undoAction",
    "Take back your last action",
    {200: Answer("The match with your prompt open again, and a receipt.", MatchShown)},
    who="player",
    body=Undoing,
    parameters=[INVITE],
    codes=["not_seated", "wrong_status", "cannot_undo", "bad_signature"],
    description="The log keeps the action, and gains `action.undone`. A repeat changes nothing.",
)

LIST_EVENTS = Operation(
    "listEvents",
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
)

RESIGN_MATCH = Operation(
    "resignMatch",
    "Hand your seat to a bot, and rank last",
    THE_MATCH,
    who="player",
    body=Resigning,
    parameters=[INVITE],
    codes=["not_seated", "wrong_status", "bad_signature"],
)

RECLAIM_MATCH = from_a_seat("reclaimMatch", "Take your seat back from autopilot", "forbidden")

EXPORT_MATCH = Operation(
    "exportMatch",
    "Download the whole log of a match that is over",
    {200: Answer("`turnlog verify` checks it.", "Export", ["Content-Disposition"])},
    parameters=[INVITE],
    codes=["forbidden", "wrong_status"],
)
