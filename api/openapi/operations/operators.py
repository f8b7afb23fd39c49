"""The operations that only operators may use."""

from collections.abc import Sequence
from typing import Any

from api.catalog.uploads import EditionUploaded
from api.matches.shapes import Nothing
from api.openapi.operation import Answer, Operation, Parameter, among
from api.openapi.operations.matches import THE_MATCH
from events.audit.report import Audit
from events.match.refusal import Code
from games.kit import Game


def _on_a_match(verb: str, summary: str, *codes: Code) -> Operation:
    return Operation(
        f"{verb}Match",
        f"POST /matches/{{match_id}}/{verb}",
        summary,
        THE_MATCH,
        who="operator",
        body=Nothing,
        codes=codes,
        description="It is recorded in the log, and refused if you have a seat in the match.",
    )


def operations(games: Sequence[Game[Any]]) -> list[Operation]:
    return [
        _on_a_match("inspect", "Gain sight of what is hidden, and give up joining"),
        Operation(
            "auditMatch",
            "GET /matches/{match_id}/audit",
            "Audit a match",
            {200: Answer("Its verdict, clocks, refusals, rolls and ledgers.", Audit)},
            who="operator",
            description="Until the match is over, inspect it first.",
        ),
        _on_a_match("pause", "Stop play and its clocks", "wrong_status"),
        _on_a_match("resume", "Let play go on", "wrong_status"),
        _on_a_match("void", "Cancel a match", "wrong_status"),
        Operation(
            "uploadEdition",
            "POST /editions",
            "Upload an edition",
            {
                200: Answer("It was here already.", EditionUploaded, ["Location"]),
                201: Answer("New matches may use it.", EditionUploaded, ["Location"]),
            },
            who="operator",
            body="EditionUpload",
            parameters=[
                Parameter(
                    "game",
                    "By default, the game whose editions have these fields.",
                    among([game.slug for game in games]),
                )
            ],
        ),
    ]
