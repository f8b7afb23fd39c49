"""The route that Prometheus scrapes."""

import hmac

from django.conf import settings
from django.http import HttpResponse
from rest_framework.request import Request

from api.http.endpoint import Endpoint
from events.match.refusal import Refusal
from games.kit import Catalog

_ = Catalog(__file__)

_MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class MetricsView(Endpoint):
    def perform_authentication(self, request: Request) -> None:
        """Not yet: the scraper's token is no player's, and works while the database is away."""

    def get(self, request: Request) -> HttpResponse:
        from events.metrics import exposition  # Its library would slow the server's start.

        if not _is_scraper(request.META.get("HTTP_AUTHORIZATION", "")):
            self._require_operator()
        return HttpResponse(exposition.text(), _MEDIA_TYPE)

    def _require_operator(self) -> None:
        """The usual 401 advises signing up, which gives no token that works here."""
        try:
            self.operator()
        except Refusal as refusal:
            if refusal.code != "unauthenticated":
                raise
            text = _(
                "Send `Authorization: Bearer` and TURNLOG_METRICS_TOKEN, or an operator's token."
            )
            raise Refusal("unauthenticated", text) from None


def _is_scraper(header: str) -> bool:
    scheme, _space, token = header.strip().partition(" ")
    same = hmac.compare_digest(token.strip().encode(), settings.METRICS_TOKEN.encode())
    return bool(settings.METRICS_TOKEN) and scheme.lower() == "bearer" and same
