"""What every request passes: the check of its host, and the finishing of its answer."""

from collections.abc import Callable
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from api.http import conditional, problems
from api.http.language import language
from api.http.route import ROUTE
from events.log import times
from events.match.invalid import invalid
from games.kit import Catalog

_ = Catalog(__file__)

Handler = Callable[[HttpRequest], HttpResponse]


def finish_answer(get_response: Handler) -> Handler:
    """Adds CORS, safe defaults and the server's time, and makes a 304 where it can."""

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
        if "HTTP_ORIGIN" in meta and not meta[ROUTE].reads_cookies:
            response: HttpResponse = with_cors(request)
        else:  # All that the library would do, for a tenth of the cost.
            response = unless_unchanged(request)
            varies = response.get("Vary")
            response["Vary"] = f"{varies}, origin" if varies else "origin"
        headers = response.headers
        headers["Turnlog-Now"] = times.spell(times.now())
        headers["X-Content-Type-Options"] = "nosniff"
        if not response.has_header("Cache-Control"):
            headers["Cache-Control"] = "private, no-cache"
        if response.status_code in (204, 304):  # A cache would put it on the copy that it holds.
            del headers["Content-Type"]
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
