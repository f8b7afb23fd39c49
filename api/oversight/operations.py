"""The OpenAPI operations with which an operator looks into a match, halts it or cancels it."""

from msgspec.structs import replace

from api.http.operation import (
    Answer,
    Operation,
)
from api.matches.operations import THE_MATCH
from api.oversight.views import Operating
from events.audit.report import Audit
from events.match.refusal import Code


def _on_a_match(name: str, summary: str, *codes: Code) -> Operation:
    return Operation(
        name,
        summary,
        THE_MATCH,
        who="operator",
        body=Operating,
        codes=[*codes, "stale_match"],
        description="It is recorded in the log, and refused if you have a seat in the match.",
    )


INSPECT_MATCH = _on_a_match("inspectMatch", "Gain sight of what is hidden, and give up joining")
PAUSE_MATCH = _on_a_match("pauseMatch", "Stop play and its clocks", "wrong_status")
RESUME_MATCH = _on_a_match("resumeMatch", "Let play go on", "wrong_status")
VOID_MATCH = replace(
    _on_a_match("voidMatch", "Cancel a match", "wrong_status"),
    answers=THE_MATCH | {204: Answer("It is void, and its game can't show it.")},
)

AUDIT_MATCH = Operation(
    "auditMatch",
    "Audit a match",
    {200: Answer("Its verdict, clocks, refusals, rolls and ledgers.", Audit)},
    who="operator",
    description="Until the match is over, inspect it first.",
)
