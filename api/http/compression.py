"""gzip for large answers.

A compressed answer's length tells whether one part of it repeats another. So someone who chooses
part of it, such as a player's name, and can watch the line could guess a secret in it piece by
piece (BREACH). Such answers are sent as they are.
"""

import re
from functools import lru_cache
from typing import Any

from django.utils.text import compress_sequence, compress_string

from api.http.preferences import LONGEST, weights

SMALLEST = 2048
"""In bytes. A shorter body saves less than a packet or two."""

_TEXT = re.compile(r"text/|application/json|image/svg")
_SECRET = re.compile(rb'"(?:invite|ticket|token)":"|[?&](?:invite|ticket)=')
"""As a field, or in a `next` link, which repeats the request's query."""


def compress(response: Any, accept_encoding: str) -> bool:
    """Compress a finished answer in place, if it is large, has no secret and the client agrees.

    Says whether the answer varies with `Accept-Encoding`.
    """
    if not _is_large_text(response):
        return bool(response.status_code == 304)
    if _accepts_gzip(accept_encoding[:LONGEST]) and not _may_hold_a_secret(response):
        _gzip(response)
    return True


def _gzip(response: Any) -> None:
    if response.streaming:
        response.streaming_content = compress_sequence(response.streaming_content)
    else:
        response.content = compress_string(response.content)
    del response["Content-Length"]
    response["Content-Encoding"] = "gzip"
    if response.get("ETag", "").startswith('"'):  # A strong tag stands for exact bytes.
        response["ETag"] = f"W/{response['ETag']}"


def _is_large_text(response: Any) -> bool:
    """A 206 is left out: its range counts the bytes of the plain file."""
    return (
        (response.streaming or len(response.content) >= SMALLEST)
        and response.status_code in (200, 201)
        and bool(_TEXT.match(response["Content-Type"]))
    )


def _may_hold_a_secret(response: Any) -> bool:
    """The console's pages, which have a CSRF token, are `no-store`. Public files are not `private`.

    The streamed answers are exports, and no log holds a token, a ticket or an invite.
    """
    caching = response.get("Cache-Control", "private")
    if "no-store" in caching:
        return True
    return (
        "private" in caching and not response.streaming and bool(_SECRET.search(response.content))
    )


@lru_cache(maxsize=64)
def _accepts_gzip(accept_encoding: str) -> bool:
    given = weights(accept_encoding)
    weight = given.get("gzip", given.get("x-gzip", given.get("*", 0)))
    return weight > 0 and weight >= given.get("identity", 0)
