"""What can come of a command."""

from typing import Any

import msgspec

from events.match.access import Listing
from events.match.fold import Entry
from events.match.refusal import Refusal
from events.match.state import Match


class Committed(msgspec.Struct, frozen=True):
    """A match as it is stored, and the events that a command added. Change none of it."""

    match: Match
    listing: Listing
    entries: list[Entry] = []
    repeated: bool = False
    """An earlier command with the same idempotency key added these events."""
    renderings: dict[str, Any] = {}
    """The one exception: whoever shows it keeps here, by language, what the next can reuse."""


class Refused(msgspec.Struct, frozen=True):
    """The command changed nothing, for this reason."""

    refusal: Refusal


class Postponed(msgspec.Struct, frozen=True):
    """Another writer has moved or locked the match. Nothing was written: submit it again."""


Result = Committed | Refused | Postponed
