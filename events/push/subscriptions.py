"""Adding and removing a player's subscriptions."""

from base64 import b64decode
from collections.abc import Iterable

from cryptography.hazmat.primitives.asymmetric import ec

from events.applications.models import App, AppPlayer
from events.log import times
from events.match.invalid import invalid
from events.outbound import urls
from events.players import tokens
from events.players.models import Token
from events.players.tokens import Account
from events.push.models import PushProgress, PushSubscription
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

MOST_FOR_EACH_PLAYER = 10

_SUBSCRIBED = f"SELECT player_id FROM push_subscription WHERE player_id {direct.AMONG}"
_KNOWS_THE_PRESENT = """
    INSERT INTO push_progress (player, "match", known)
    SELECT s.player, m.id, m.seq FROM projected_seat s JOIN projected_match m ON m.id = s."match"
    WHERE s.player = %s AND s.status = 'playing'
    ON CONFLICT (player, "match") DO UPDATE SET known = excluded.known
"""


def add(account: Account, endpoint: str, p256dh: str, auth: str, lang: str, site: str) -> None:
    """Subscribe a browser, in place of any other use of it. The oldest past the cap go."""
    _require_keys(p256dh, auth)
    urls.require_callable(endpoint, "endpoint")
    own = PushSubscription.objects.filter(player_id=account.id)
    with direct.writing():
        tokens.hold(account)
        if not own.exists():
            direct.fetch(_KNOWS_THE_PRESENT, (account.id,))
        lasting = Token.objects.filter(digest=account.token, expires_at=None).first()
        given = {"endpoint": endpoint, "p256dh": p256dh, "auth": auth, "lang": lang, "site": site}
        PushSubscription.objects.update_or_create(
            given | {"player_id": account.id, "token": lasting, "created_at": times.now()},
            digest=tokens.digest_of(endpoint),
        )
        others = own.exclude(digest=tokens.digest_of(endpoint)).order_by("-created_at")
        own.filter(digest__in=others.values("digest")[MOST_FOR_EACH_PLAYER - 1 :]).delete()


def remove(player: str, endpoint: str | None) -> None:
    """One of the player's subscriptions, or with None all of them."""
    own = PushSubscription.objects.filter(player_id=player)
    with direct.writing():
        (own if endpoint is None else own.filter(digest=tokens.digest_of(endpoint))).delete()


def remove_of_app(app: App) -> None:
    """Unsubscribe all an app's players. Subscriptions outlast the tokens that a revocation ends."""
    players = AppPlayer.objects.filter(app=app).values("player")
    PushSubscription.objects.filter(player__in=players).delete()


def erase(player: str, name: str) -> None:
    """Forget what an erased player knew. Their subscriptions go with the account's row."""
    PushProgress.objects.filter(player=player).delete()


def subscribed(players: Iterable[str]) -> set[str]:
    return {player for (player,) in direct.fetch(_SUBSCRIBED, (direct.among(players),))}


def _require_keys(p256dh: str, auth: str) -> None:
    try:
        point = _decoded(p256dh, 65)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise invalid("keys.p256dh", _("give a P-256 public key, in base64url")) from None
    try:
        _decoded(auth, 16)
    except ValueError:
        raise invalid("keys.auth", _("give 16 bytes, in base64url")) from None


def _decoded(text: str, length: int) -> bytes:
    bare = text.rstrip("=")
    data = b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True)
    if len(data) != length:
        raise ValueError
    return data
