"""Who sent a request, by its bearer token."""

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api.http import prefetching, tracing
from api.http.route import ROUTE, Method, Route
from events.log import ids, times
from events.match.refusal import Refusal
from events.players.tokens import Account, unauthenticated
from games.kit import Catalog

_ = Catalog(__file__)

_FOR_A_PROXY = ("basic ", "digest ", "negotiate ", "ntlm ")
"""Schemes that a browser sends to a proxy's own sign-in. Any other is a mistyped token."""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, None] | None:
        environ = request._request.META
        header = environ.get("HTTP_AUTHORIZATION")
        if not header or header.lower().startswith(_FOR_A_PROXY):
            return None
        digest = prefetching.presented(environ)
        if digest is None:
            raise unauthenticated()
        account = prefetching.account(environ, digest)
        if account is None:
            raise Refusal(
                "unauthenticated", _("This token is unknown, has expired or was signed out.")
            )
        environ[tracing.PLAYER] = account.id
        if account.suspended_until and account.suspended_until > times.now():
            _refuse_a_write(environ[ROUTE].methods.get(environ["REQUEST_METHOD"]))
        if ids.is_app(account.id):
            _refuse_what_is_for_players(environ[ROUTE], environ["REQUEST_METHOD"])
        return account, None


def for_players_only() -> Refusal:
    return Refusal(
        "forbidden",
        _("An app's key can't do this. Mint a token for one of your players, and send that."),
    )


def _refuse_what_is_for_players(route: Route, name: str) -> None:
    method = route.methods.get("GET" if name == "HEAD" else name)
    if method and method.operation and method.operation.refuses_apps:
        raise for_players_only()


def _refuse_a_write(method: Method | None) -> None:
    if method and method.barred_by_suspension:
        raise Refusal(
            "suspended",
            _("An operator has suspended you. Your account shows why, and until when."),
        )
