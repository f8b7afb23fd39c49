"""Blocking a player, and asking who is kept apart."""

from django.db import IntegrityError

from events.blocks.models import Block
from events.log import ids, times
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

MOST_BLOCKS = 1000

# Without the ORM, which would make it a quarter of a join.
_AVOIDED = """
    SELECT blocked_id FROM block WHERE player_id = %s
    UNION SELECT player_id FROM block WHERE blocked_id = %s
"""


def avoided_by(player: str) -> set[str]:
    """All whom this player has blocked, or who have blocked this player."""
    return {other for (other,) in direct.fetch(_AVOIDED, (player, player))}


def block(player: str, other: str) -> None:
    """Blocking twice is harmless."""
    if other == player:
        raise invalid("player", _("you can't block yourself"))
    if ids.is_app(other):
        raise Refusal("not_found", _("There is no such player."))
    own = Block.objects.filter(player_id=player)
    try:
        with direct.writing():
            direct.lock(f"blocks.{player}")
            if own.filter(blocked_id=other).exists():
                return
            if own.count() >= MOST_BLOCKS:
                raise Refusal(
                    "rate_limited",
                    _(
                        "You have blocked {most:number} players. Unblock one first.",
                        most=MOST_BLOCKS,
                    ),
                    retry_after=3600,
                )
            Block.objects.create(player_id=player, blocked_id=other, created_at=times.now())
    except IntegrityError:  # The foreign key: no account has that id.
        raise Refusal("not_found", _("There is no such player.")) from None


def unblock(player: str, other: str) -> None:
    with direct.writing():
        Block.objects.filter(player_id=player, blocked_id=other).delete()


def blocked_by(player: str) -> list[Block]:
    """The player's own blocks, the newest first."""
    return list(Block.objects.filter(player_id=player).order_by("-created_at", "-id"))
