"""How many matches that are not over a player, or an app, may have."""

from django.conf import settings

from events.log import ids, times
from events.match.refusal import Refusal
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

_LIVE = "('open', 'playing', 'paused')"


_LIVE_MATCHES = f"""
    SELECT "match" FROM projected_seat WHERE player = %s AND status IN {_LIVE}
    UNION
    SELECT m.id FROM listing l JOIN projected_match m ON m.id = l."match"
    WHERE l.creator = %s AND m.status IN {_LIVE}
"""
_COUNT_HOSTED = f"""
    SELECT count(*) FROM projected_match m JOIN listing l ON l."match" = m.id
    WHERE m.status IN {_LIVE} AND l.creator = %s
"""
_counted: dict[str, tuple[int, int]] = {}
"""By app: until when its count is believed, and that count with what this process has added."""


def live_matches(player: str) -> set[str]:
    """The open, playing and paused matches that a player sits in or opened."""
    return {found for (found,) in direct.fetch(_LIVE_MATCHES, (player, player))}


def require_room_for_match(player: str, match_id: str | None = None) -> None:
    """Those that they opened for others count too. One that is already theirs takes no room."""
    if not settings.RATE_LIMITS:
        return
    if ids.is_app(player):
        most = settings.MAX_MATCHES_PER_APP
        full = not _take_room(player, most)
    else:
        live, most = live_matches(player), settings.MAX_MATCHES_PER_PLAYER
        full = len(live) >= most and match_id not in live
    if full:
        raise Refusal(
            "rate_limited",
            _("You have {most} matches that are not over. Finish one first.", most=most),
            retry_after=60,
        )


def _take_room(app: str, most: int) -> bool:
    """An app has thousands, so they are counted once a second, and before a first refusal.

    Refusals then go on for 1 ms for every 100 matches, so that an app at its cap causes few counts.
    """
    until, count = _counted.get(app, (0, 0))
    if until <= times.steady() or count == most:
        count = direct.fetch(_COUNT_HOSTED, (app,))[0][0]
        until = times.steady() + (times.SECOND if count < most else count // 100)
    _counted[app] = until, count + 1
    return count < most
