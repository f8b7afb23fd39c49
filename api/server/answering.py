"""From a WSGI environ to Django's answer."""

from typing import Any, NamedTuple

from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

from api.http import compression, problems, tracing
from api.http.after_commit import AfterCommit
from api.http.download import Download
from api.http.route import ARGUMENTS, ROUTE
from events.log import times
from events.match.refusal import Refusal

Environ = dict[str, Any]

_DEFAULTS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "private, no-cache"}


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    download: Download | None = None
    """In place of a body, one that the front sends piece by piece."""

    @classmethod
    def of(cls, response: HttpResponseBase, environ: Environ) -> "Answer":
        """With the server's time and safe defaults, and compressed where it may be."""
        status = response.status_code
        compressible = compression.compress(response, environ.get("HTTP_ACCEPT_ENCODING", ""))
        own = dict(response.items())
        varies = own.pop("Vary", "")
        if "origin" not in varies:
            varies = f"{varies}, origin" if varies else "origin"
        if compressible:
            varies += ", Accept-Encoding"
        if status in (204, 304):  # A cache would put it on the copy that it holds.
            own.pop("Content-Type", None)
        own = _DEFAULTS | own | {"Vary": varies, "Turnlog-Now": times.spell(times.now())}
        headers = [(name.encode(), value.encode("latin-1")) for name, value in own.items()]
        if cookies := response.cookies:
            headers += [(b"Set-Cookie", each.OutputString().encode()) for each in cookies.values()]
        if isinstance(response, Download):
            return cls(status, headers, b"", response)
        return cls(status, headers, b"".join(response))

    def replaced_by(self, refusal: Refusal, lang: str) -> "Answer":
        """It keeps what the middleware added, such as CORS."""
        own = Answer.of(problems.problem(refusal, lang), {})
        names = {name for name, _ in own.headers}
        kept = [h for h in self.headers if h[0] not in names and not h[0].startswith(b"Content-")]
        return Answer(own.status, kept + own.headers, own.body)


class RoutedHandler(WSGIHandler):
    """Django's handler, for requests whose route the router has already put in their environ."""

    def resolve_request(self, request: HttpRequest) -> Any:
        return request.META[ROUTE].view, (), request.META[ARGUMENTS]


class Django:
    """Its middleware and views, without the signals round them, which cost a tenth of an action."""

    def __init__(self) -> None:
        self._handler = RoutedHandler()

    def answer(self, environ: Environ) -> Answer:
        """Outside a group lane, where nothing would submit a view's command."""
        close_old_connections()
        response = self.respond(environ)
        assert not isinstance(response, AfterCommit), "this route belongs in a group lane"
        return Answer.of(response, environ)

    def respond(self, environ: Environ) -> HttpResponseBase:
        tracing.request_id.set(environ[tracing.ID])
        return self._handler.get_response(WSGIRequest(environ))
