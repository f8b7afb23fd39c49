"""The OpenAPI operations of server-sent events."""

from api.chat.views import ChatLine
from api.disputes.views import DisputeShown
from api.http.operation import (
    INVITE,
    Answer,
    Operation,
    Parameter,
    flag,
    whole,
)
from api.lobby.shapes import Declined
from api.matches.operations import AS
from api.matches.shapes import MatchShown, MatchSummary, Nothing
from api.streams.views import TicketIssued
from events.match.sight import SeenEvent

STREAM = "text/event-stream"
_TICKET = {201: Answer("It survives reconnects, and dies with your token.", TicketIssued)}
_WHY_A_TICKET = "A browser's EventSource can't send a header: give it `?ticket=`."

FOLLOW_MATCH = Operation(
    "followMatch",
    "Follow a match",
    {
        200: Answer(
            "Each Event is sent as `event: event`, and after each batch the Match as "
            "`event: match`. A message's `id` is its `seq`; the last Match of a match that "
            "is over has `SEQ.end`, and the stream then closes.",
            media_type=STREAM,
            messages={"event": SeenEvent, "match": MatchShown, "chat": ChatLine},
        ),
        204: Answer("`Last-Event-ID` was that `SEQ.end`: stop reconnecting."),
    },
    parameters=[
        Parameter("after", "First send the events after this `seq`.", whole()),
        Parameter(
            "Last-Event-ID",
            "The `id` of the last message received. It wins over `after`.",
            {"type": "string", "pattern": r"^([0-9]+(\.end)?)?$"},
            "header",
        ),
        flag("chat", "While you have a seat, also send each line as `event: chat`, with no `id`."),
        Parameter("chat_after", "With `chat`: first send the lines after this `id`.", whole()),
        AS,
        INVITE,
    ],
    codes=["forbidden"],
    description="Every connection gets the events that it lacks and then the Match, so a "
    "cut misses and repeats nothing. A comment every 15 s keeps it open.",
)

GET_MATCH_TICKET = Operation(
    "getMatchTicket",
    "Get a ticket for a match's stream",
    _TICKET,
    who="player",
    body=Nothing,
    parameters=[INVITE],
    description=_WHY_A_TICKET,
    for_apps=True,
)

FOLLOW_INBOX = Operation(
    "followInbox",
    "Hear when any of your matches needs you",
    {
        200: Answer(
            "A MatchSummary as `event: turn`, once for each prompt, starting with those "
            "that are open now. If asked for, `event: invitation`, `event: declined` and "
            "`event: ruling` too.",
            media_type=STREAM,
            messages={
                "turn": MatchSummary,
                "invitation": MatchSummary,
                "declined": Declined,
                "ruling": DisputeShown,
            },
        )
    },
    who="player",
    parameters=[
        flag("invitations", "Also send tables that are reserved for you, and declines of yours."),
        flag("rulings", "Also send each ruling on your disputes, starting with the past week's."),
    ],
)

GET_INBOX_TICKET = Operation(
    "getInboxTicket",
    "Get a ticket for your own stream",
    _TICKET,
    who="player",
    body=Nothing,
    description=_WHY_A_TICKET,
)
