"""One-time sign-in links, for a player who has lost their password."""

import secrets

from events.log import times
from events.match.refusal import Refusal
from events.players import accounts, tokens
from events.players.models import Player, SignInLink, Token
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

LASTS = 24 * 3600 * times.SECOND


def issue(player: Player) -> tuple[str, int]:
    """A link's secret, and when it expires. The player's earlier link stops working."""
    secret, expires_at = "ts_" + secrets.token_urlsafe(32), times.now() + LASTS
    with accounts.writing_as(player.id):
        SignInLink.objects.filter(player=player).delete()
        SignInLink.objects.create(
            digest=tokens.digest_of(secret), player=player, expires_at=expires_at
        )
    return secret, expires_at


def redeem(secret: str) -> tuple[Player, str]:
    """The player and their new token, which is now their only one. Their password stays."""
    link = SignInLink.objects.filter(digest=tokens.digest_of(secret), expires_at__gt=times.now())
    if (owner := link.values_list("player", flat=True).first()) is None:
        raise _dead()
    with direct.writing():
        player = Player.objects.select_for_update(no_key=True).filter(id=owner).first()
        if player is None or not link.delete()[0]:
            raise _dead()
        Token.objects.filter(player=player).delete()
        Player.objects.filter(id=owner).update(link_used_at=times.now())
        return player, tokens.issue(player.id)


def _dead() -> Refusal:
    return Refusal(
        "unauthenticated",
        _("This sign-in link has been used, has expired or is incomplete. Ask for another."),
    )
