"""Headers that every answer carries."""

from collections.abc import Callable
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.http import HttpRequest, HttpResponse

from api.http import tracing
from events.log import times

Handler = Callable[[HttpRequest], HttpResponse]


def stamp(get_response: Handler) -> Handler:
    """The server's time, so that a countdown is true on a wrong clock; CORS; and safe defaults."""
    with_cors: Any = CorsMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if "HTTP_ORIGIN" in meta:
            response: HttpResponse = with_cors(request)
        else:  # All that the library would do, for a tenth of the cost.
            response = get_response(request)
            varies = response.get("Vary")
            response["Vary"] = f"{varies}, origin" if varies else "origin"
        if found := request.resolver_match:
            meta[tracing.ROUTE] = found.url_name or found.route
        headers = response.headers
        headers["Turnlog-Now"] = times.spell(times.now())
        headers["X-Content-Type-Options"] = "nosniff"
        if not response.has_header("Cache-Control"):
            headers["Cache-Control"] = "private, no-cache"
        return response

    return middleware
