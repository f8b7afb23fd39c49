"""Finding players by a part of their name."""

import unicodedata

from events.players import names

_STROKED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ŧ": "t"}
)
"""Letters that people type without their stroke or ligature, and that Unicode doesn't decompose."""


def plain(text: str) -> str:
    """The text as a search compares it: without case, accents or invisible marks."""
    decomposed = unicodedata.normalize("NFKD", names.key(text))
    bare = "".join(c for c in decomposed if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", bare).translate(_STROKED)
