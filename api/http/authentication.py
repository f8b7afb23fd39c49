"""Who sent a request, by its bearer token."""

from collections.abc import Sequence
from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api.http import tracing
from events.match.refusal import Refusal
from events.players import tokens
from events.players.tokens import Account, unauthenticated
from games.kit import Catalog

_ = Catalog(__file__)

_FOUND_AHEAD = "turnlog.account"
_FOR_A_PROXY = ("basic ", "digest ", "negotiate ", "ntlm ")
"""Schemes that a browser sends to a proxy's own sign-in. Any other is a mistyped token."""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, None] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header or header.lower().startswith(_FOR_A_PROXY):
            return None
        account = request.META.pop(_FOUND_AHEAD, None)
        if account is None:
            digest = _presented(header)
            if digest is None:
                raise unauthenticated()
            account = tokens.accounts([digest]).get(digest)
        if account is None:
            raise Refusal("unauthenticated", _("This token is unknown, or was signed out."))
        request.META[tracing.PLAYER] = account.id
        return account, None


def look_ahead(environs: Sequence[dict[str, Any]]) -> None:
    """Find the accounts of several requests that are about to be answered, in one read."""
    digests = [_presented(environ.get("HTTP_AUTHORIZATION", "")) or "" for environ in environs]
    found = tokens.accounts(digests)
    for environ, digest in zip(environs, digests, strict=True):
        environ[_FOUND_AHEAD] = found.get(digest)


def _presented(header: str) -> str | None:
    scheme, _, token = header.strip().partition(" ")
    return tokens.digest_of(token.strip()) if scheme.lower() == "bearer" else None
