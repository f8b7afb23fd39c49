"""Headers that every answer carries."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from api.http import tracing
from events.log import times

Handler = Callable[[HttpRequest], HttpResponse]


def stamp(get_response: Handler) -> Handler:
    """The server's time, so that a countdown is true on a wrong clock; and safe defaults."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if found := request.resolver_match:
            request.META[tracing.ROUTE] = found.url_name or found.route
        headers = response.headers
        headers["Turnlog-Now"] = times.spell(times.now())
        headers["X-Content-Type-Options"] = "nosniff"
        headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware
