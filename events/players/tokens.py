"""Bearer tokens and stream tickets. Only their digests are stored."""

import hashlib
import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import msgspec

from events.log import times
from events.match.refusal import Refusal
from events.players.models import Player, Ticket, Token
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

TOKENS_FOR_EACH_PLAYER = 100
TICKETS_FOR_EACH_TOKEN = 200

_ACCOUNTS = f"""
    SELECT p.id, p.name, p.is_operator, t.digest, p.muted_until, p.suspended_until
    FROM token t JOIN player p ON p.id = t.player_id
    WHERE t.digest {direct.AMONG} AND (t.expires_at IS NULL OR t.expires_at > %s)
"""

revocation_listeners: list[Callable[[str], None]] = []
"""Told the digest of each token that signs out in this process."""


class Account(msgspec.Struct, frozen=True):
    """A signed-in player, or an app that came with its key."""

    id: str
    name: str
    operator: bool
    token: str
    """The digest of the token that they came with."""
    muted_until: int = 0
    suspended_until: int = 0


def unauthenticated() -> Refusal:
    return Refusal(
        "unauthenticated", _("Send `Authorization: Bearer TOKEN`. POST /players gives you a token.")
    )


def issue(player: str, expires_at: int | None = None) -> str:
    """Past the most that a player may have, their oldest tokens are signed out."""
    token = "tl_" + secrets.token_urlsafe(32)
    own = Token.objects.filter(player_id=player)
    with direct.writing():
        if expires_at:
            own.filter(expires_at__lte=times.now()).delete()
        oldest = own.order_by("-created_at").values("digest")[TOKENS_FOR_EACH_PLAYER - 1 :]
        own.filter(digest__in=oldest).delete()
        Token.objects.create(
            digest=digest_of(token), player_id=player, created_at=times.now(), expires_at=expires_at
        )
    return token


def hold(account: Account) -> None:
    """Keep the account's token from being revoked until the caller's transaction ends."""
    if not Token.objects.select_for_update().filter(digest=account.token).exists():
        raise unauthenticated()


def revoke(account: Account) -> None:
    with direct.writing():
        Player.objects.filter(id=account.id, retry_digest__isnull=False).update(retry_digest=None)
        Token.objects.filter(digest=account.token).delete()
    for listener in revocation_listeners:
        listener(account.token)


def issue_ticket(account: Account, match: str | None, invited: bool = False) -> str:
    """Past the most that a token may have, its oldest tickets go."""
    ticket = "tk_" + secrets.token_urlsafe(32)
    own = Ticket.objects.filter(token_id=account.token)
    with direct.writing():
        hold(account)
        oldest = own.order_by("-created_at").values("digest")[TICKETS_FOR_EACH_TOKEN - 1 :]
        own.filter(digest__in=oldest).delete()
        Ticket.objects.create(
            digest=digest_of(ticket),
            token_id=account.token,
            match=match,
            invited=invited,
            created_at=times.now(),
        )
    return ticket


def redeem(ticket: str, match: str | None) -> tuple[Account, bool]:
    """The ticket's holder, and whether they had the match's invite."""
    row = Ticket.objects.filter(digest=digest_of(ticket), match=match).first()
    account = accounts([row.token_id]).get(row.token_id) if row else None
    if row is None or account is None:
        raise Refusal(
            "unauthenticated",
            _("This ticket is unknown, is for another stream, or its token was signed out."),
        )
    return account, row.invited


def accounts(digests: Sequence[str]) -> dict[str, Account]:
    return by_digest(direct.fetch(*query(digests)))


def query(digests: Iterable[str]) -> direct.Query:
    """The query of these tokens' accounts, for a caller that sends it with others."""
    return _ACCOUNTS, (direct.among(digests), times.now())


def by_digest(rows: Iterable[Sequence[Any]]) -> dict[str, Account]:
    return {row[3]: Account(row[0], row[1], bool(row[2]), *row[3:]) for row in rows}


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
