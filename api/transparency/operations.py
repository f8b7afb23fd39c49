"""The OpenAPI operations of the transparency log."""

from api.http.operation import Answer, Operation, document

GET_CHECKPOINT = document(
    "getLogCheckpoint",
    "Get the transparency log's checkpoint",
    Answer(
        "Under C2SP's tlog-checkpoint. The tree is at `/tlog/tile/…`, under tlog-tiles.",
        headers=["ETag"],
        media_type="text/plain",
    ),
)

GET_KEY = document(
    "getLogKey",
    "Get the key that signs checkpoints",
    Answer("A signed-note verifier key, on one line.", headers=["ETag"], media_type="text/plain"),
)

GET_INCLUSION = Operation(
    "getInclusion",
    "Get a match's proof in the transparency log",
    {
        200: Answer(
            "A C2SP tlog-proof, whose `extra` is the entry.",
            headers=["Content-Disposition"],
            media_type="text/plain",
        )
    },
    codes=["forbidden", "wrong_status"],
    description="For the match's latest entry. It is ready within seconds of the end or a ruling.",
)
