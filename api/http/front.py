"""The ASGI front: it hands each request to Django on a thread, and keeps streams on the loop."""

import io
import re
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from api.http import codec
from api.http.lanes import Lane
from api.streams.hub import Hub
from api.streams.views import HANDOVER

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

_HASHES_A_PASSWORD = re.compile(r"/api/v1/(players|tokens|me)/?\Z|/console/sign-in")
_READS_A_WHOLE_LOG = re.compile(r"/console/|.*/(export|audit|editions)/?\Z")
_REPLAYS = re.compile(rb"(^|&)(at|views)=")


class Front:
    """Make it on the running loop."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._django = WSGIHandler()
        self._usual = Lane("request", settings.THREADS)
        self._passwords = Lane("password", 1)
        self._long = Lane("long", 1)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        if not await _read_body(environ, receive):
            return
        status, headers, body = await self._lane(scope).run(self._answer, environ)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        follower = environ.get(HANDOVER)
        if follower and status == 200:
            await self._hub.serve(follower, receive, send)
        else:
            await send({"type": "http.response.body", "body": body})

    def _lane(self, scope: Message) -> Lane:
        path = scope["path"]
        if scope["method"] in ("POST", "PATCH") and _HASHES_A_PASSWORD.match(path):
            return self._passwords
        if _READS_A_WHOLE_LOG.match(path) or _REPLAYS.search(scope["query_string"]):
            return self._long
        return self._usual

    def _answer(self, environ: dict[str, Any]) -> tuple[int, Headers, bytes]:
        headers: Headers = []

        def start(_: str, pairs: list[tuple[str, str]]) -> None:
            headers.extend([(name.encode(), value.encode("latin-1")) for name, value in pairs])

        response = self._django(environ, start)  # type: ignore[arg-type]
        try:
            return response.status_code, headers, b"".join(response)
        finally:
            response.close()


def _environ(scope: Message) -> dict[str, Any]:
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode(errors="replace").decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        HANDOVER: None,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # It would pass for the same name with a hyphen.
            continue
        name, value = raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
        if name not in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            name = f"HTTP_{name}"
        joint = "; " if name == "HTTP_COOKIE" else ","
        environ[name] = environ[name] + joint + value if name in environ else value
    return environ


async def _read_body(environ: dict[str, Any], receive: Receive) -> bool:
    """Up to the limit: the view refuses a longer one by its length. False if the client left."""
    is_edition = environ["PATH_INFO"].rstrip("/").endswith("/editions")
    limit = codec.MAX_EDITION if is_edition else codec.MAX_BODY
    declared = environ.get("CONTENT_LENGTH", "")
    body = environ["wsgi.input"] = io.BytesIO()
    if environ["REQUEST_METHOD"] in ("GET", "HEAD") or (
        declared.isdigit() and int(declared) > limit
    ):
        return True
    more = True
    while more and body.tell() <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body.write(message.get("body", b""))
        more = message.get("more_body", False)
    environ["CONTENT_LENGTH"] = str(body.tell())
    body.seek(0)
    return True
