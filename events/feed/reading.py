"""Reading an app's notices after a cursor.

A cursor is the id of the last notice read: its position, and a digest of its row. So it stays good
for as long as that row is there. Pruning keeps the last row that it passes, and a database that
was restored has no row, or another, where a later cursor points.
"""

import re
from collections.abc import Iterable, Sequence

import msgspec
from msgspec import UNSET

from events.applications import members
from events.engine import outbox
from events.feed import pruning, rows
from events.feed.shapes import Notice
from events.lobby import labels
from events.log import times
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.storage import direct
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


def read(app: str, after: str | None, patient: bool = False) -> FeedPage:
    """The next notices, or a 410 if this reader would miss any. With no cursor, the oldest.

    A `patient` reader who is up to date with the numbered notices gets none: it waits for the next
    numbering, so that a busy app reads a few long pages a second and not hundreds of short ones.
    """
    position = position_of(after or _START)
    if not patient or rows.following(app, position, 1):
        outbox.number()
    found = rows.following(app, position, MOST)
    if after is not None:  # Checked second, in case pruning runs in between.
        _require_nothing_lost(app, after, position)
    if found:
        return FeedPage(render(app, found), found[-1].id)
    return FeedPage([], after or _before_oldest(app))


def position_of(cursor: str) -> int:
    if not (found := _CURSOR.fullmatch(cursor)):
        raise invalid("after", _("give the feed's last `cursor`, or a notice's `id`, as it is"))
    return int(found[1] or 0)


def latest(apps: Iterable[str]) -> dict[str, int]:
    """By app, the position of its last notice that is kept, or 0."""
    outbox.number()
    return {app: last or 0 for app, last in direct.fetch(_LATEST, [direct.among(apps)])}


def render(app: str, found: Sequence[rows.Row]) -> list[Notice]:
    """The notices as an app gets them, with external ids, tags and metadata as they now are."""
    contents = [row.content() for row in found]
    people = [each for one in contents for each in (one.data, *(one.data.standings or ()))]
    players = {each.player for each in people if each.player}
    external = members.external_ids(app, players) if players else {}
    for each in people:
        each.external_id = external.get(each.player or "", UNSET)
    hosted = {row.match for row, one in zip(found, contents, strict=True) if one.hosted}
    labelled = labels.of(hosted) if hosted else {}
    notices = []
    for row, one in zip(found, contents, strict=True):
        one.data.match = row.match or UNSET
        if one.hosted:
            one.data.tags, one.data.metadata = msgspec.structs.astuple(labelled[row.match])
        notices.append(Notice(row.id, one.type, times.spell(row.at), one.data))
    return notices


def _before_oldest(app: str) -> str:
    last = rows.following(pruning.PRUNED + app, 0, 1)
    return last[0].id if last else _START


def _require_nothing_lost(app: str, cursor: str, position: int) -> None:
    kept = rows.at(app, [position])
    if cursor != (kept[0].id if kept else _before_oldest(app)):
        raise Refusal(
            "cursor_expired",
            _(
                "Notices after this cursor are gone: they were over seven days old, or the server "
                "was restored from a backup. Read your matches afresh, and the feed with no "
                "`after`."
            ),
        )
