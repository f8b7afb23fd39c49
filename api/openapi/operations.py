"""The OpenAPI operations that serve the contract itself."""

from api.http.operation import (
    Answer,
    Operation,
    document,
)

GET_SCHEMA = document(
    "getSchema",
    "Download this document",
    Answer("OpenAPI 3.1, for the games installed here.", dict, ["ETag"]),
)

GET_TYPES = document(
    "getTypes",
    "Download this document's schemas as TypeScript",
    Answer("One file, with no import.", None, ["ETag"], "text/plain"),
)

GET_CLIENT_TYPES = document(
    "getClientTypes",
    "Download the JavaScript client's types",
    Answer("Save it beside `client.js`. It has all of `types.d.ts`.", None, ["ETag"], "text/plain"),
)

GET_DOCS = Operation(
    "getDocs",
    "Browse this document",
    {200: Answer("A page that loads nothing from elsewhere.", media_type="text/html")},
    who="ignored",
)
