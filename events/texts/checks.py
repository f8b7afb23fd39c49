"""What a text must be before it is stored."""

from events.match.invalid import invalid
from games.kit import Catalog

_ = Catalog(__file__)


def bounded(field: str, text: str, longest: int) -> str:
    """The text as it was typed, or a refusal that names the field."""
    if len(text) > longest:
        raise invalid(field, _("use at most {longest_text} characters", longest_text=longest))
    if "\0" in text:
        raise invalid(field, _("text can't hold a NUL"))
    return text


def required(field: str, text: str, longest: int) -> str:
    """The same, and it must have more than spaces."""
    if not text.strip():
        raise invalid(field, _("write something"))
    return bounded(field, text, longest)
