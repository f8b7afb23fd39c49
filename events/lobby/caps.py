"""How many matches that are not over a player may have."""

from django.conf import settings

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


def live_matches(player: str) -> set[str]:
    """The open, playing and paused matches that a player sits in or opened."""
    return {found for (found,) in direct.fetch(_LIVE_MATCHES, (player, player))}


def require_room_for_match(player: str, match_id: str | None = None) -> None:
    """Those that they opened for others count too. One that is already theirs takes no room."""
    if not settings.RATE_LIMITS:
        return
    live = live_matches(player)
    most = settings.MAX_MATCHES_PER_PLAYER
    if len(live) >= most and match_id not in live:
        raise Refusal(
            "rate_limited",
            _("You have {most} matches that are not over. Finish one first.", most=most),
            retry_after=60,
        )
