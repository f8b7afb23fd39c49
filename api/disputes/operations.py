"""The OpenAPI operations of a dispute."""

from typing import get_args

from api.disputes.views import DisputeShown, NewDispute, NewRuling
from api.http.operation import (
    CURSOR,
    IDEMPOTENCY_KEY,
    INVITE,
    Answer,
    Operation,
    Parameter,
    among,
    limit,
)
from api.http.paging import Page
from events.disputes.complaints import Status
from events.oversight.preview import RulingEffect

FILE_DISPUTE = Operation(
    "fileDispute",
    "Dispute an event",
    {201: Answer("The dispute, open.", DisputeShown, ["Location"])},
    who="player",
    body=NewDispute,
    parameters=[IDEMPOTENCY_KEY, INVITE],
    codes=["not_seated", "idempotency_key_reused"],
    while_suspended=True,
)

LIST_DISPUTES = Operation(
    "listDisputes",
    "List disputes",
    {200: Answer("Those that you may see, the newest first.", Page[DisputeShown])},
    who="player",
    parameters=[
        Parameter("status", "Only those with this status.", among(get_args(Status))),
        Parameter("match", "Only those of the match with this id."),
        limit(50, 100),
        CURSOR,
    ],
)

GET_DISPUTE = Operation(
    "getDispute",
    "Follow a dispute",
    {200: Answer("The dispute, with its ruling once there is one.", DisputeShown)},
    who="player",
)

RULE_ON_DISPUTE = Operation(
    "ruleOnDispute",
    "Rule on an open dispute",
    {200: Answer("The dispute, upheld or rejected.", DisputeShown)},
    who="operator",
    body=NewRuling,
    codes=["wrong_status", "stale_match"],
    description="A remedy voids the match or amends its standings, and ratings follow.",
)

PREVIEW_RULING = Operation(
    "previewRuling",
    "See what a ruling would do",
    {200: Answer("Each seat's standing and rating, before and after.", RulingEffect)},
    who="operator",
    body=NewRuling,
    codes=["wrong_status", "stale_match"],
    description="It changes nothing. Send its `seen` with the ruling, to get just this effect.",
)
