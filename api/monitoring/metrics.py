"""The route that Prometheus scrapes."""

import hmac

from django.conf import settings
from django.http import HttpResponse
from rest_framework.request import Request

from api.http.endpoint import Endpoint

_MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class MetricsView(Endpoint):
    def perform_authentication(self, request: Request) -> None:
        """Not yet: the scraper's token is no player's, and works while the database is away."""

    def get(self, request: Request) -> HttpResponse:
        from events.metrics import exposition  # Its library would slow the server's start.

        if not _is_scraper(request.META.get("HTTP_AUTHORIZATION", "")):
            self.operator()
        return HttpResponse(exposition.text(), _MEDIA_TYPE)


def _is_scraper(header: str) -> bool:
    scheme, _, token = header.strip().partition(" ")
    same = hmac.compare_digest(token.strip().encode(), settings.METRICS_TOKEN.encode())
    return bool(settings.METRICS_TOKEN) and scheme.lower() == "bearer" and same
