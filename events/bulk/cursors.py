"""A reader's place among the notices of matches that are over."""

import hashlib
import re

from events.engine import outbox
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.storage.models import Notice
from games.kit import Catalog

_ = Catalog(__file__)

_CURSOR = re.compile(r"([0-9a-f]{1,15})-[0-9a-f]{16}")


def of(notice: Notice) -> str:
    """A notice's cursor: its position, and a digest, since a restore may give that to another."""
    digest = hashlib.sha256(f"{notice.match} {notice.seq} {notice.data}".encode())
    return f"{notice.position:x}-{digest.hexdigest()[:16]}"


def position(cursor: str | None) -> int:
    """The position after which a reader goes on. With no cursor, that is the start."""
    if cursor is None:
        return 0
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise invalid("after", _("give the `cursor` of an export's line, as it is"))
    found = int(parts[1], 16)
    notice = Notice.objects.filter(topic=outbox.MATCH_OVER, position=found).first()
    if notice is None or of(notice) != cursor:
        raise Refusal(
            "cursor_expired",
            _(
                "This cursor is from another server, or from before a restore. "
                "Start again without it."
            ),
        )
    return found
