"""How a stream's messages are written."""

from api.http.codec import encode


def message(kind: bytes, data: object) -> bytes:
    """A server-sent event with no `id`."""
    return b"event: %s\ndata: %s\n\n" % (kind, encode(data))
