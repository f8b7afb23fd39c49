"""The OpenAPI operations of a report and of a sanction."""

from api.http.operation import IDEMPOTENCY_KEY, INVITE, Answer, Operation
from api.moderation.views import NewReport, NewSanction, Report
from api.players.views import Sanction

REPORT = Operation(
    "report",
    "Report a player",
    {201: Answer("It is in the operators' queue. The player is not told.", Report)},
    who="player",
    body=NewReport,
    parameters=[IDEMPOTENCY_KEY, INVITE],
    codes=["not_found", "idempotency_key_reused"],
)

SANCTION = Operation(
    "sanction",
    "Rename, mute or suspend a player",
    {201: Answer("It is in force.", Sanction)},
    who="operator",
    body=NewSanction,
    parameters=[IDEMPOTENCY_KEY],
    codes=["idempotency_key_reused"],
    description="Not another operator, nor someone with whom you share a live match.",
)

LIFT_SANCTION = Operation(
    "liftSanction",
    "Lift a sanction",
    {204: Answer("It has ended, and stays on record.")},
    who="operator",
)
