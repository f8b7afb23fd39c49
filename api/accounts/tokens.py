"""Bearer tokens and stream tickets. Only their digests are stored."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api.http import tracing
from api.models import Ticket, Token
from events.log import times
from events.match.refusal import Refusal
from events.storage import direct

TOKENS_FOR_EACH_PLAYER = 100
TICKETS_FOR_EACH_TOKEN = 200

_FOUND_AHEAD = "turnlog.account"
_ACCOUNTS = f"""
    SELECT p.id, p.name, p.operator, t.digest FROM token t JOIN player p ON p.id = t.player_id
    WHERE t.digest {direct.AMONG}
"""

revocation_listeners: list[Callable[[str], None]] = []
"""Told the digest of each token that signs out in this process."""


class Account(msgspec.Struct, frozen=True):
    """A signed-in player."""

    id: str
    name: str
    operator: bool
    token: str
    """The digest of the token that they came with."""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, None] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        account = request.META.pop(_FOUND_AHEAD, None)
        if account is None:
            digest = _presented(header)
            if digest is None:
                raise unauthenticated()
            account = _accounts([digest]).get(digest)
        if account is None:
            raise Refusal(
                "unauthenticated",
                "This token is unknown, or was signed out.",
                "Ce jeton est inconnu ou a été révoqué.",
            )
        request.META[tracing.PLAYER] = account.id
        return account, None


def look_ahead(environs: Sequence[dict[str, Any]]) -> None:
    """Find the accounts of several requests that are about to be answered, in one read."""
    digests = [_presented(environ.get("HTTP_AUTHORIZATION", "")) or "" for environ in environs]
    found = _accounts(digests)
    for environ, digest in zip(environs, digests, strict=True):
        environ[_FOUND_AHEAD] = found.get(digest)


def unauthenticated() -> Refusal:
    return Refusal(
        "unauthenticated",
        "Send `Authorization: Bearer TOKEN`. POST /players gives you a token.",
        "Envoyez `Authorization: Bearer JETON`. POST /players vous donne un jeton.",
    )


def issue(player: str) -> str:
    """Past the most that a player may have, their oldest tokens are signed out."""
    token = "tl_" + secrets.token_urlsafe(32)
    own = Token.objects.filter(player_id=player)
    with direct.writing():
        oldest = own.order_by("-created_at").values("digest")[TOKENS_FOR_EACH_PLAYER - 1 :]
        own.filter(digest__in=oldest).delete()
        Token.objects.create(digest=_digest(token), player_id=player, created_at=times.now())
    return token


def revoke(account: Account) -> None:
    with direct.writing():
        Token.objects.filter(digest=account.token).delete()
    for listener in revocation_listeners:
        listener(account.token)


def issue_ticket(account: Account, match: str | None, invited: bool = False) -> str:
    """Past the most that a token may have, its oldest tickets go."""
    ticket = "tk_" + secrets.token_urlsafe(32)
    own = Ticket.objects.filter(token_id=account.token)
    with direct.writing():
        if not Token.objects.select_for_update().filter(digest=account.token).exists():
            raise unauthenticated()
        oldest = own.order_by("-created_at").values("digest")[TICKETS_FOR_EACH_TOKEN - 1 :]
        own.filter(digest__in=oldest).delete()
        Ticket.objects.create(
            digest=_digest(ticket),
            token_id=account.token,
            match=match,
            invited=invited,
            created_at=times.now(),
        )
    return ticket


def redeem(ticket: str, match: str | None) -> tuple[Account, bool]:
    """The ticket's holder, and whether they had the match's invite."""
    row = Ticket.objects.filter(digest=_digest(ticket), match=match).first()
    account = _accounts([row.token_id]).get(row.token_id) if row else None
    if row is None or account is None:
        raise Refusal(
            "unauthenticated",
            "This ticket is unknown, is for another stream, or its token was signed out.",
            "Ce ticket est inconnu, vaut pour un autre flux, ou son jeton a été révoqué.",
        )
    return account, row.invited


def _presented(header: str) -> str | None:
    scheme, _, token = header.strip().partition(" ")
    return _digest(token.strip()) if scheme.lower() == "bearer" else None


def _accounts(digests: Sequence[str]) -> dict[str, Account]:
    rows = direct.fetch(_ACCOUNTS, (direct.among(digests),))
    return {digest: Account(id_, name, bool(op), digest) for id_, name, op, digest in rows}


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
