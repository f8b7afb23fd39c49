"""What every request passes: the check of its host, and the headers of its answer."""

from collections.abc import Callable
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from api.http import problems
from api.http.language import language
from api.http.route import ROUTE
from events.log import times
from events.match.invalid import invalid

Handler = Callable[[HttpRequest], HttpResponse]


def stamp(get_response: Handler) -> Handler:
    """The server's time, so that a countdown is true on a wrong clock; CORS; and safe defaults."""
    with_cors: Any = CorsMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if "HTTP_ORIGIN" in meta and not meta[ROUTE].reads_cookies:
            response: HttpResponse = with_cors(request)
        else:  # All that the library would do, for a tenth of the cost.
            response = get_response(request)
            varies = response.get("Vary")
            response["Vary"] = f"{varies}, origin" if varies else "origin"
        headers = response.headers
        headers["Turnlog-Now"] = times.spell(times.now())
        headers["X-Content-Type-Options"] = "nosniff"
        if not response.has_header("Cache-Control"):
            headers["Cache-Control"] = "private, no-cache"
        return response

    return middleware


def require_known_host(get_response: Handler) -> Handler:
    """Django checks the host only when a view asks for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            if not request.META[ROUTE].probe:
                request.get_host()
        except DisallowedHost:
            refusal = invalid(
                "Host",
                "this name is not in the server's TURNLOG_ALLOWED_HOSTS",
                "ce nom n'est pas dans le TURNLOG_ALLOWED_HOSTS du serveur",
            )
            return problems.problem(refusal, language(request))
        return get_response(request)

    return middleware
