"""What every request passes: the check of its host, CORS and conditional requests."""

from collections.abc import Callable
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from api.http import conditional, problems
from api.http.language import language
from api.http.route import ROUTE
from events.match.invalid import invalid
from games.kit import Catalog

_ = Catalog(__file__)

Handler = Callable[[HttpRequest], HttpResponse]


def cors_and_etags(get_response: Handler) -> Handler:
    """Answers other sites' pages with CORS, and makes a 304 where it can."""

    def unless_unchanged(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if (
            "HTTP_IF_NONE_MATCH" in request.META
            and response.status_code in (200, 206)
            and "ETag" in response
        ):
            return conditional.not_modified(request.META, response.headers) or response
        return response

    with_cors: Any = CorsMiddleware(unless_unchanged)

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        crosses = "HTTP_ORIGIN" in meta and not meta[ROUTE].reads_cookies
        response: HttpResponse = (with_cors if crosses else unless_unchanged)(request)
        return response

    return middleware


def require_known_host(get_response: Handler) -> Handler:
    """Django checks the host only when a view asks for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            if not request.META[ROUTE].probe:
                request.get_host()
        except DisallowedHost:
            refusal = invalid("Host", _("this name is not in the server's TURNLOG_ALLOWED_HOSTS"))
            return problems.problem(refusal, language(request))
        return get_response(request)

    return middleware
