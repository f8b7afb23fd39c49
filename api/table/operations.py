"""The OpenAPI operation of the JavaScript client."""

from api.http.operation import (
    Answer,
    document,
)

GET_CLIENT = document(
    "getClient",
    "Import the JavaScript client",
    Answer("One ES module.", None, ["ETag"], "text/javascript"),
)
