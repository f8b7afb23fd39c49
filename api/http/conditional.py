"""Answering 304 to a client that already has what it asks for."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse, HttpResponseNotModified


def not_modified(meta: Mapping[str, Any], headers: Mapping[str, str]) -> HttpResponse | None:
    """A 304 if the request's `If-None-Match` has the `ETag` in these headers, or is `*`.

    The middleware asks this of every answer. A view asks first where the body is costly to make.
    """
    held, tag = meta.get("HTTP_IF_NONE_MATCH", ""), headers["ETag"]
    if held.strip() != "*" and tag.removeprefix("W/").strip('"') not in held:
        return None
    kept = {name: headers[name] for name in ("Cache-Control", "Vary") if name in headers}
    # The tag of a compressed copy is weak, and a cache looks for the one that it holds.
    return HttpResponseNotModified(
        headers=kept | {"ETag": f"W/{tag}" if f"W/{tag}" in held else tag}
    )
