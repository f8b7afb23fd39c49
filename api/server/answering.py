"""From a WSGI environ to Django's answer."""

from typing import Any, NamedTuple

from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

from api.http import compression, problems, tracing
from api.http.after_commit import AfterCommit
from api.http.download import Download
from api.http.route import ARGUMENTS, ROUTE
from events.match.refusal import Refusal

Environ = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    download: Download | None = None
    """In place of a body, one that the front sends piece by piece."""

    @classmethod
    def of(cls, response: HttpResponseBase, environ: Environ | None = None) -> "Answer":
        """Given its request's environ, it is compressed where it may be."""
        if environ:
            compression.compress(response, environ.get("HTTP_ACCEPT_ENCODING", ""))
        headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
        headers += [(b"Set-Cookie", c.OutputString().encode()) for c in response.cookies.values()]
        if isinstance(response, Download):
            return cls(response.status_code, headers, b"", response)
        return cls(response.status_code, headers, b"".join(response))

    def replaced_by(self, refusal: Refusal, lang: str) -> "Answer":
        """It keeps what the middleware added, such as CORS."""
        own = Answer.of(problems.problem(refusal, lang))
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
        assert not isinstance(response, AfterCommit), "this route belongs in the action lane"
        return Answer.of(response, environ)

    def respond(self, environ: Environ) -> HttpResponseBase:
        tracing.request_id.set(environ[tracing.ID])
        return self._handler.get_response(WSGIRequest(environ))
