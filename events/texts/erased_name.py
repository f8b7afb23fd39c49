"""Striking an erased person's name from what others wrote."""

import re
from typing import Any

from django.db.models import QuerySet

from games.kit.documents import composed

REPLACEMENT = "[erased]"
# A letter, but not of Thai to Khmer, nor of Chinese, Japanese or Korean: no space ends their names.
_SPACED_LETTER = r"[^\W\u0e00-\u109f\u1780-\u17ff\u3040-\ud7ff\uff66-\uff9f\U00020000-\U0003ffff]"


def strike(name: str, rows: QuerySet[Any], field: str) -> None:
    """Replace the name in this field of these rows, in the caller's transaction."""
    named = _as_a_word(composed(name))
    texts = rows.exclude(**{field: None}).order_by("pk").values_list("pk", field)
    naming = [pk for pk, text in texts.iterator() if named.search(composed(text))]
    for pk in naming:
        row = rows.model.objects.filter(pk=pk).exclude(**{field: None})
        for text in row.select_for_update().values_list(field, flat=True):
            row.update(**{field: named.sub(REPLACEMENT, composed(text))})


def _as_a_word(name: str) -> re.Pattern[str]:
    """`Ann` is not found in `Anna`."""
    before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, name[0]) else ""
    after = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, name[-1]) else ""
    return re.compile(before + re.escape(name) + after, re.IGNORECASE)
