"""Which language a request wants."""

import re
from functools import lru_cache

from django.http import HttpRequest

from games.kit import LANGUAGES

_RANGE = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*\Z", re.ASCII)


def language(request: HttpRequest) -> str:
    """`?lang=`, else `Accept-Language`, else English."""
    meta = request.META
    if "lang=" in meta.get("QUERY_STRING", "") and (asked := _best(request.GET.get("lang", ""))):
        return asked
    return _best(meta.get("HTTP_ACCEPT_LANGUAGE", "")[:500]) or LANGUAGES[0]


@lru_cache(maxsize=256)
def _best(accepted: str) -> str | None:
    ranges = filter(None, map(_RANGE.match, accepted.lower().split(",")))
    weighed = [(float(found[2] or 1), found[1]) for found in ranges if found[1] in LANGUAGES]
    weight, best = max(weighed, key=lambda pair: pair[0], default=(0, None))
    return best if weight else None
