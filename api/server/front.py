"""The ASGI front: it hands each request to Django on a thread, and keeps streams on the loop."""

import asyncio
import io
import sys

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest

from api.feed.views import WAIT
from api.http import addresses, codec, tracing
from api.http.asking_again import AWAITED
from api.http.language import language
from api.http.route import STILL_ENCODED, LaneName, Route
from api.routes import router
from api.server.answering import Answer, Django, Environ
from api.server.downloads import Downloads
from api.server.fair_queue import Client
from api.server.feed_waits import FeedWaits
from api.server.group_lane import GroupLane
from api.server.hub import Hub
from api.server.lanes import Lane
from api.server.open_stream import Message, OpenStream, Receive, Send
from api.server.stream_caps import Streams
from api.server.uploads import Uploads, may_be_large
from api.streams.followers import Follower
from api.streams.views import HANDOVER

_REFUSAL_HELD_SECONDS = 0.25
"""A client that ignores Retry-After would otherwise flood the server with refusals."""
_UNREAD = "turnlog.unread"
"""Set in the environ when part of the body was left unread, which ends an HTTP/1 connection."""


class Front:
    """The ASGI application for HTTP requests. Make it on the running loop."""

    def __init__(self, hub: Hub, streams: Streams) -> None:
        self._hub = hub
        self._streams = streams
        self._django = Django()
        self._group_lanes: dict[LaneName, GroupLane] = {
            "action": GroupLane("action", self._django, 4, reads_matches=False),
            "seat": GroupLane("seat", self._django, 3, reads_matches=False),
            "read": GroupLane("read", self._django, 4, reads_matches=True),
        }
        self._lanes: dict[LaneName, Lane] = {
            "short": Lane("short", settings.THREADS),
            "list": Lane("list", 1, long=True),
            "long": Lane("long", 2, long=True, one_for_each=True),
            "audit": Lane("audit", 2, long=True, one_for_each=True),
            "recording": Lane("recording", 1, long=True),
            "password": Lane("password", 1),
            "file": Lane("file", 1),
            "contract": Lane("contract", 1, long=True),
            "liveness": Lane("liveness", 1),  # It never queues behind a wait for the database.
        }
        self._uploads = Uploads()
        self._downloads = Downloads(self._lanes["long"])
        self._feed_waits = FeedWaits(self._lanes["short"], lambda: hub.closed)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if opened := await self._respond(scope, receive, send):
            follower, holder = opened
            scope.clear()  # Of its request, a stream that lasts hours keeps only the follower.
            try:
                await self._hub.serve(follower, OpenStream(receive, send))
            finally:
                self._streams.release(holder)

    async def _respond(
        self, scope: Message, receive: Receive, send: Send
    ) -> tuple[Follower, str] | None:
        """Send the answer. If it begins a stream, give its follower and whom it counts against."""
        environ = _environ(scope)
        began = tracing.begin(environ)
        route = router.attach(environ, _routed_path(scope))
        origin = addresses.origin(environ)
        credentials = environ.get("HTTP_COOKIE" if route.reads_cookies else "HTTP_AUTHORIZATION")
        client = origin, credentials or ""
        if route.max_body > codec.MAX_BODY and may_be_large(environ, route.max_body):
            async with self._uploads.turn(route, origin):
                answer = await self._read_and_answer(route, environ, client, receive)
                environ["wsgi.input"].close()  # The request outlives its answer.
        else:
            answer = await self._read_and_answer(route, environ, client, receive)
        if answer is None:
            return None
        if wait := environ.get(WAIT):
            if refusal := self._feed_waits.refusal(wait.app):
                answer = answer.replaced_by(refusal, language(WSGIRequest(environ)))
            elif await self._feed_waits.hold(wait, receive):
                answer = await self._answer(route, environ, client)
            else:
                return None
        follower: Follower | None = environ[HANDOVER] if answer.status == 200 else None
        if follower and (refusal := self._streams.refusal(follower.caller.player, origin)):
            answer, follower = answer.replaced_by(refusal, follower.lang), None
        if answer.download and (refusal := self._downloads.refusal(answer.download)):
            answer = answer.replaced_by(refusal, language(WSGIRequest(environ)))
        status, headers, body, download = answer
        tracing.end(environ, status, began)
        headers.append((b"X-Request-Id", environ[tracing.ID].encode()))
        if _UNREAD in environ and scope["http_version"] != "2":
            headers.append((b"Connection", b"close"))  # Or the client's next request would be lost.
        start = {"type": "http.response.start", "status": status, "headers": headers}
        if download and scope["method"] == "GET":
            await self._downloads.serve(download, client, start, receive, send)
            return None
        if status == 429:
            await asyncio.sleep(_REFUSAL_HELD_SECONDS)
        await send(start)
        if follower:
            environ.clear()  # Django's request refers to itself, and so outlives its answer.
            return follower, self._streams.hold(follower.caller.player, origin)
        await send({"type": "http.response.body", "body": body})
        return None

    async def _read_and_answer(
        self, route: Route, environ: Environ, client: Client, receive: Receive
    ) -> Answer | None:
        """None if the client left."""
        if not await _read_body(environ, receive, route.max_body):
            return None
        return await self._answer(route, environ, client)

    async def _answer(self, route: Route, environ: Environ, client: Client) -> Answer:
        lane = route.lane(environ["REQUEST_METHOD"], environ["QUERY_STRING"])
        if lane in self._group_lanes:
            return await self._group_lanes[lane].run(environ, client)
        body = environ["wsgi.input"]
        answer = await self._lanes[lane].run(self._django.answer, environ, client=client)
        if AWAITED not in environ:
            return answer
        await asyncio.wrap_future(environ[AWAITED])
        body.seek(0)
        return await self._lanes[lane].run(self._django.answer, environ, client=client)


def _routed_path(scope: Message) -> str:
    path: str = scope["path"]
    return scope["raw_path"].decode("latin-1") if path.startswith(STILL_ENCODED) else path


def _environ(scope: Message) -> Environ:
    """An ASGI request as the WSGI environ that Django reads, so far without its body."""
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


async def _read_body(environ: Environ, receive: Receive, limit: int) -> bool:
    """Put the body in the environ, up to the limit: the view refuses a longer one by its length.

    False if the client left.
    """
    declared = environ.get("CONTENT_LENGTH", "")
    body = environ["wsgi.input"] = io.BytesIO()
    if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
        return True
    if declared.isdigit() and int(declared) > limit:
        environ[_UNREAD] = True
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
    if more:
        environ[_UNREAD] = True
    environ["CONTENT_LENGTH"] = str(body.tell())
    body.seek(0)
    return True
