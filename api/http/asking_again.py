"""Waiting for something slow with no thread: the front waits, then puts the request again."""

from concurrent.futures import Future
from typing import Any

from django.http import HttpResponse

AWAITED = "turnlog.awaited"
"""In a request's environ, once its view has asked to wait. It may ask only once."""


def once_done(environ: dict[str, Any], work: Future[None]) -> HttpResponse:
    """An answer that is never sent. `work` must come to an end by itself."""
    environ[AWAITED] = work
    return HttpResponse(status=204)
