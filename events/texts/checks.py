"""What a text must be before it is stored."""

import icu

from events.match.invalid import invalid
from games.kit import Catalog

_ = Catalog(__file__)

_BLANK = icu.UnicodeSet(r"[[:White_Space:][:Default_Ignorable_Code_Point:][:Cc:][:Cf:]\u2800]")
"""The characters that show nothing. U+2800 is the Braille cell with no dots."""


def bounded(field: str, text: str, longest: int) -> str:
    """The text as it was typed, or a refusal that names the field."""
    if len(text) > longest:
        raise invalid(field, _("use at most {longest_text} characters", longest_text=longest))
    if "\0" in text:
        raise invalid(field, _("text can't hold a NUL"))
    return text


def required(field: str, text: str, longest: int) -> str:
    """The same, and it must have something to see."""
    if _BLANK.containsAll(bounded(field, text, longest)):
        raise invalid(field, _("write something"))
    return text
