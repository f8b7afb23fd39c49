"""The operations that describe the server itself."""

from api.monitoring.health import Alive, Ready
from api.openapi.operation import IF_NONE_MATCH, UNCHANGED, Answer, Operation


def _document(name: str, path: str, summary: str, answer: Answer) -> Operation:
    answers = {200: answer, 304: UNCHANGED}
    return Operation(name, f"GET {path}", summary, answers, "ignored", parameters=[IF_NONE_MATCH])


OPERATIONS = [
    _document(
        "getSchema",
        "/openapi.json",
        "Download this document",
        Answer("OpenAPI 3.1, for the games installed here.", dict, ["ETag"]),
    ),
    _document(
        "getTypes",
        "/types.d.ts",
        "Download this document's schemas as TypeScript",
        Answer("One file, with no import.", None, ["ETag"], "text/plain"),
    ),
    _document(
        "getClientTypes",
        "/client.d.ts",
        "Download the JavaScript client's types",
        Answer(
            "Save it beside `client.js`. It has all of `types.d.ts`.", None, ["ETag"], "text/plain"
        ),
    ),
    Operation(
        "getDocs",
        "GET /docs",
        "Browse this document",
        {200: Answer("A page that loads nothing from elsewhere.", media_type="text/html")},
        who="ignored",
    ),
    Operation(
        "getClient",
        "GET /client.js",
        "Import the JavaScript client",
        {200: Answer("One ES module.", None, ["ETag"], "text/javascript"), 304: UNCHANGED},
        who="ignored",
        parameters=[IF_NONE_MATCH],
    ),
    Operation(
        "getMetrics",
        "GET /metrics",
        "Scrape the metrics",
        {200: Answer("In Prometheus's text format.", media_type="text/plain")},
        who="operator",
        description="`TURNLOG_METRICS_TOKEN` may stand in for an operator's token.",
        at_root=True,
    ),
    Operation(
        "getHealth",
        "GET /healthz",
        "Is the process alive?",
        {200: Answer("It is.", Alive)},
        who="ignored",
        at_root=True,
    ),
    Operation(
        "getReadiness",
        "GET /readyz",
        "Can it serve?",
        {200: Answer("The database answers.", Ready)},
        who="ignored",
        at_root=True,
    ),
]
