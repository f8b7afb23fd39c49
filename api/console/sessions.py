"""Console sessions: a secret in a cookie, stored as a token's digest that no bearer can match."""

import hashlib
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from events.log import times
from events.players import accounts
from events.players.models import Player, Token

COOKIE = "turnlog_console"
LASTS = 12 * 3600 * times.SECOND

_PATH = "/console"
_MARK = "console-"


def start(request: HttpRequest, response: HttpResponse, operator: Player) -> None:
    secret, now = secrets.token_urlsafe(32), times.now()
    with accounts.signing_in(operator):
        own = Token.objects.filter(player=operator, digest__startswith=_MARK)
        own.filter(created_at__lte=now - LASTS).delete()
        Token.objects.create(digest=_digest(secret), player=operator, created_at=now)
    response.set_cookie(
        COOKIE,
        secret,
        max_age=LASTS // times.SECOND,
        path=_PATH,
        secure=settings.TLS or request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def operator_of(request: HttpRequest) -> Player | None:
    """Asked at every request, so that losing the role ends the session at once."""
    return Player.objects.filter(
        operator=True,
        suspended_until__lte=times.now(),
        token__digest=_digest(request.COOKIES.get(COOKIE, "")),
        token__created_at__gt=times.now() - LASTS,
    ).first()


def end(request: HttpRequest, response: HttpResponse, operator: Player) -> None:
    with accounts.writing_as(operator.id):
        Token.objects.filter(digest=_digest(request.COOKIES[COOKIE])).delete()
    response.delete_cookie(COOKIE, path=_PATH, samesite="Lax")


def _digest(secret: str) -> str:
    digest = hashlib.sha256(secret.encode(errors="replace")).hexdigest()
    return _MARK + digest[len(_MARK) :]
