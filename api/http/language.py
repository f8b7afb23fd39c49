"""Which language a request wants."""

import re
from functools import lru_cache

from django.http import HttpRequest

from api.http.preferences import LONGEST, weights
from games.kit import LANGUAGES

_LEAST = 0.0001
"""The weight of a language that is not named: under any that is, but over one that is refused."""


def language(request: HttpRequest) -> str:
    """`?lang=`, else `Accept-Language`, else English."""
    meta = request.META
    asked = "lang=" in meta.get("QUERY_STRING", "") and _best(request.GET.get("lang", "")[:LONGEST])
    return asked or _best(meta.get("HTTP_ACCEPT_LANGUAGE", "")[:LONGEST]) or LANGUAGES[0]


@lru_cache(maxsize=256)
def _best(accepted: str) -> str | None:
    """The language that is wanted most. None if the text names none of ours, or refuses all."""
    given = weights(accepted)
    ours: dict[str, float] = {}
    for tag, weight in given.items():
        lang = re.split("[-_]", tag)[0]
        if lang in LANGUAGES and (weight or tag == lang):  # `en-GB;q=0` leaves other English.
            ours[lang] = max(weight, ours.get(lang, 0))
    if not ours:
        return None
    ours |= {lang: given.get("*", _LEAST) for lang in LANGUAGES if lang not in ours}
    best = max(ours, key=ours.__getitem__)
    return best if ours[best] else None
