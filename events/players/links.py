"""One-time sign-in links, for a player who has lost their password, or whom an app sends."""

import secrets

from events.log import times
from events.match.refusal import Refusal
from events.players import accounts, tokens
from events.players.models import Player, SignInLink, Token
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

LASTS = 24 * 3600 * times.SECOND
LASTS_FROM_AN_APP = 600 * times.SECOND


def issue(player: Player) -> tuple[str, int]:
    """A link's secret, and when it expires. The player's earlier link stops working."""
    secret, expires_at = "ts_" + secrets.token_urlsafe(32), times.now() + LASTS
    with accounts.writing_as(player.id):
        SignInLink.objects.filter(player=player).delete()
        SignInLink.objects.create(
            digest=tokens.digest_of(secret), player=player, expires_at=expires_at
        )
    return secret, expires_at


def issue_with(player: Player, token: str) -> str:
    """The secret of a link that ends with this token, and gives another that lasts as long.

    It holds the player's id, so that the web table can tell whether it would replace an account.
    """
    secret = f"tp_{player.id}.{secrets.token_urlsafe(32)}"
    SignInLink.objects.create(
        digest=tokens.digest_of(secret),
        player=player,
        expires_at=times.now() + LASTS_FROM_AN_APP,
        token_id=tokens.digest_of(token),
    )
    return secret


def find(secret: str) -> SignInLink | None:
    """The link, with its player and its token, if it still works."""
    now = times.now()
    links = SignInLink.objects.filter(digest=tokens.digest_of(secret), expires_at__gt=now)
    return links.exclude(token__expires_at__lte=now).select_related("player", "token").first()


def redeem(link: SignInLink) -> tuple[str, int | None]:
    """A new token, and its end. An operator's link signs out the others. The password stays."""
    with direct.writing():
        owner = Player.objects.filter(id=link.player_id)
        if not (owner.select_for_update(no_key=True).exists() and link.delete()[0]):
            raise dead()
        if link.token is None:
            Token.objects.filter(player=link.player).delete()
            owner.update(link_used_at=times.now(), retry_digest=None)
        expires_at = link.token.expires_at if link.token else None
        return tokens.issue(link.player_id, expires_at), expires_at


def dead() -> Refusal:
    return Refusal(
        "unauthenticated",
        _("This sign-in link has been used, has expired or is incomplete. Ask for another."),
    )
