"""Reading an app's notices after a cursor.

A cursor is the id of the last notice read: its position, and a digest of its row. So it stays good
for as long as that row is there. Pruning keeps the last row that it passes, and a database that
was restored has no row, or another, where a later cursor points.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence

import msgspec
from msgspec import UNSET

from events.applications import members
from events.engine import outbox
from events.feed import pruning
from events.feed.notices import NoticeType
from events.feed.shapes import Notice, NoticeData
from events.lobby import labels
from events.log import times
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.storage import direct, models
from games.kit import Catalog

_ = Catalog(__file__)

MOST = 1000
_START = "0"
"""The cursor of an app that has had no notice."""
_CURSOR = re.compile(r"0|([1-9][0-9]{0,17})-[0-9a-f]{16}")

_LATEST = f"""
    SELECT id, (SELECT max(position) FROM outbox WHERE topic = app.id) FROM app
    WHERE id {direct.AMONG}
"""


class FeedPage(msgspec.Struct):
    results: list[Notice]
    cursor: str
    """The next request's `after`."""


class _Stored(msgspec.Struct):
    type: NoticeType
    data: NoticeData
    hosted: bool = False


_read_stored = msgspec.json.Decoder(_Stored).decode


def read(app: str, after: str | None) -> FeedPage:
    """The next notices, or a 410 if this reader would miss any. With no cursor, the oldest."""
    position = position_of(after or _START)
    rows = outbox.read([app], position, MOST)
    if after is not None:  # Checked second, in case pruning runs in between.
        _require_nothing_lost(app, after, position)
    if rows:
        return FeedPage(notices := render(app, rows), notices[-1].id)
    return FeedPage([], after or _before_oldest(app))


def position_of(cursor: str) -> int:
    if not (found := _CURSOR.fullmatch(cursor)):
        raise invalid("after", _("give the feed's last `cursor`, or a notice's `id`, as it is"))
    return int(found[1] or 0)


def latest(apps: Iterable[str]) -> dict[str, int]:
    """By app, the position of its last notice that is kept, or 0."""
    outbox.number()
    return {app: last or 0 for app, last in direct.fetch(_LATEST, [direct.among(apps)])}


def id_of(row: models.Notice) -> str:
    digest = hashlib.sha256(f"{row.match} {row.seq} {row.at} {row.data}".encode())
    return f"{row.position}-{digest.hexdigest()[:16]}"


def type_of(row: models.Notice) -> NoticeType:
    return _read_stored(row.data).type


def render(app: str, rows: Sequence[models.Notice]) -> list[Notice]:
    """With external ids, tags and metadata as they now are."""
    stored = [_read_stored(row.data) for row in rows]
    people = [each for one in stored for each in (one.data, *(one.data.standings or ()))]
    external = members.external_ids(app, {each.player for each in people if each.player})
    for each in people:
        each.external_id = external.get(each.player or "", UNSET)
    labelled = labels.of({row.match for row, one in zip(rows, stored, strict=True) if one.hosted})
    notices = []
    for row, one in zip(rows, stored, strict=True):
        one.data.match = row.match or UNSET
        if one.hosted:
            one.data.tags, one.data.metadata = msgspec.structs.astuple(labelled[row.match])
        notices.append(Notice(id_of(row), one.type, times.spell(row.at), one.data))
    return notices


def _before_oldest(app: str) -> str:
    last = pruning.last_pruned(app)
    return id_of(last) if last else _START


def _require_nothing_lost(app: str, cursor: str, position: int) -> None:
    row = models.Notice.objects.filter(topic=app, position=position).first()
    if cursor != (id_of(row) if row else _before_oldest(app)):
        raise Refusal(
            "cursor_expired",
            _(
                "Notices after this cursor are gone: they were over seven days old, or the server "
                "was restored from a backup. Read your matches afresh, and the feed with no "
                "`after`."
            ),
        )
