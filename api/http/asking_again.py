"""Waiting for something slow with no thread: the front waits, then puts the request again."""

from concurrent.futures import Future
from typing import Any

from django.http import HttpResponse

AWAITED = "turnlog.awaited"
"""In a request's environ, once its view has asked to wait. It may ask only once."""


def once_done(environ: dict[str, Any], work: Future[None]) -> HttpResponse:
    """Have the front run the view again once `work` is done, which it must be by itself.

    The answer that this gives is never sent.
    """
    environ[AWAITED] = work
    return HttpResponse(status=204)
