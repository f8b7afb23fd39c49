"""The ASGI front: it hands each request to Django on a thread, and keeps streams on the loop."""

import asyncio
import io
import re
import sys
from urllib.parse import unquote_to_bytes

from django.conf import settings

from api.http import addresses, codec, tracing
from api.server.action_lane import ActionLane
from api.server.answering import Answer, Django, Environ
from api.server.fair_queue import Client
from api.server.hub import Hub, Message, Receive, Send
from api.server.lanes import Lane
from api.server.stream_caps import Streams
from api.streams.followers import Follower
from api.streams.views import HANDOVER
from events.log import ids

_ACTS = re.compile(rf"/api/v1/matches/({ids.PATTERN})/actions/?\Z")
_HASHES_A_PASSWORD = re.compile(r"/api/v1/(players|tokens|me)/?\Z|/console/sign-in")
_READS_A_WHOLE_LOG = re.compile(r"/console/|.*/(export|audit|editions)/?\Z")
_LISTS = re.compile(r".*/(events|matches|games|leaderboard|disputes|metrics|openapi\.json)/?\Z")
_REPLAYS = re.compile(rb"(^|&)(at|views)=")
_REFUSAL_HELD_SECONDS = 0.25
"""A client that ignores Retry-After would otherwise flood the server with refusals."""


class Front:
    """Make it on the running loop."""

    def __init__(self, hub: Hub, streams: Streams) -> None:
        self._hub = hub
        self._streams = streams
        self._django = Django()
        self._actions = ActionLane(self._django)
        self._usual = Lane("request", settings.THREADS)
        self._passwords = Lane("password", 1)
        self._lists = Lane("list", 1, long=True)
        self._long = Lane("long", 1, long=True)
        self._liveness = Lane("liveness", 1)  # It never queues behind a wait for the database.

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        began = tracing.begin(environ)
        if not await _read_body(environ, receive):
            return
        origin = addresses.origin(environ)
        answer = await self._answer(scope, environ, (origin, environ.get("HTTP_AUTHORIZATION", "")))
        follower: Follower | None = environ[HANDOVER] if answer.status == 200 else None
        if follower and (refusal := self._streams.refusal(follower.caller.player, origin)):
            answer, follower = answer.replaced_by(refusal, follower.lang), None
        status, headers, body = answer
        tracing.end(environ, status, began)
        headers.append((b"X-Request-Id", environ[tracing.ID].encode()))
        start = {"type": "http.response.start", "status": status, "headers": headers}
        if follower:
            with self._streams.held(follower.caller.player, origin):
                await send(start)
                await self._hub.serve(follower, receive, send)
            return
        if status == 429:
            await asyncio.sleep(_REFUSAL_HELD_SECONDS)
        await send(start)
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, scope: Message, environ: Environ, client: Client) -> Answer:
        acting = scope["method"] == "POST" and _ACTS.match(scope["path"])
        answer = await self._actions.run(acting[1], environ, client) if acting else None
        return answer or await self._lane(scope).run(self._django.answer, environ, client=client)

    def _lane(self, scope: Message) -> Lane:
        path = scope["path"]
        if scope["method"] in ("POST", "PATCH") and _HASHES_A_PASSWORD.match(path):
            return self._passwords
        query = scope["query_string"]
        if _READS_A_WHOLE_LOG.match(path) or (query and _REPLAYS.search(unquote_to_bytes(query))):
            return self._long
        if scope["method"] != "POST" and _LISTS.match(path):
            return self._lists
        return self._liveness if path == "/healthz" else self._usual


def _environ(scope: Message) -> Environ:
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
    if ";" in (kind := environ.get("CONTENT_TYPE", "")):
        environ["CONTENT_TYPE"] = kind.partition(";")[0]  # An odd `charset` makes Django raise.
    if settings.TRUSTED_PROXIES:
        addresses.look_past_proxies(environ)
    return environ


async def _read_body(environ: Environ, receive: Receive) -> bool:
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
    try:
        async with asyncio.timeout(settings.SLOW_CLIENT_SECONDS):
            while more and body.tell() <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return False
                body.write(message.get("body", b""))
                more = message.get("more_body", False)
    except TimeoutError:
        environ[codec.TOO_SLOW] = True
    environ["CONTENT_LENGTH"] = str(body.tell())
    body.seek(0)
    return True
