"""The routes of an account."""

from typing import Annotated, cast

import msgspec
from django.http import HttpResponse
from msgspec import UNSET, Meta, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import addresses, asking_again
from api.http.endpoint import Endpoint
from events.applications import identities
from events.limits import rates
from events.log import ids, times
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.moderation import models, sanctions
from events.players import accounts, links, names, retries, sign_in, tokens
from events.players.models import Player
from games.kit import Catalog, Strict

_ = Catalog(__file__)


class SignUp(Strict):
    name: str
    """1 to 64 visible characters, with no control character."""
    password: str | None = None
    """8 to 256 characters. With none, the player is a guest, who may set one later."""
    bot: bool = False
    """Marks a program's account, for good. Quick play doesn't seat it with people."""
    retry_secret: Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{32,64}$(?!\n)")] | None = None
    """Random hex digits. For ten minutes, the same request then gives the same player."""


class SignIn(Strict):
    """A `name` and a `password`, or else a `jwt`."""

    name: str | UnsetType = UNSET
    password: str | UnsetType = UNSET
    jwt: str | UnsetType = UNSET
    """From an identity provider that an app trusts. Its `sub` is the player's external id."""


class _ByPassword(Strict):
    name: str
    password: str


class SignInByLink(Strict):
    secret: str
    """What follows `#/sign-in/` in the link."""


class AccountChange(Strict):
    name: str | None = None
    password: str | None = None


class Session(msgspec.Struct):
    id: str
    name: str
    token: str
    expires_at: str | UnsetType = UNSET
    """For an app's player, when the token stops working."""
    app: str | UnsetType = UNSET
    """For an app's player, the app's name."""


class Sanction(msgspec.Struct):
    id: str
    player: str
    kind: sanctions.Kind
    reason: str | None
    """Null once the operator's account is erased."""
    created_at: str
    until: str | None
    """Null if it lasts until it is lifted."""

    @classmethod
    def of(cls, row: models.Sanction) -> "Sanction":
        kind, since = cast(sanctions.Kind, row.kind), times.spell(row.created_at)
        return cls(row.id, row.player_id, kind, row.reason, since, times.spell_or_none(row.until))


class Me(msgspec.Struct):
    id: str
    name: str
    guest: bool
    operator: bool
    created_at: str
    bot: bool
    """It is a program's account."""
    sanctions: list[Sanction]
    """Those that are in force, the newest first."""
    sign_in_link_used_at: str | None
    """When someone last signed in to this account with a link from an operator."""
    app: str | UnsetType = UNSET
    """The name of the app whose player you are."""


def _session(player: Player, token: str, expires_at: int | None = None) -> Response:
    ending, app = times.spell_or_none(expires_at) or UNSET, names.read_app(player.id) or UNSET
    return Response(Session(player.id, player.name, token, ending, app), status=201)


def _me(player: Player) -> Response:
    return Response(
        Me(
            id=player.id,
            name=player.name,
            guest=player.password is None and not ids.app_of(player.id),
            operator=player.operator,
            created_at=times.spell(player.created_at),
            bot=ids.is_bot(player.id),
            sanctions=[Sanction.of(row) for row in sanctions.in_force(player.id)],
            sign_in_link_used_at=times.spell_or_none(player.link_used_at),
            app=names.read_app(player.id) or UNSET,
        )
    )


class PlayersView(Endpoint):
    authentication_classes = ()

    def post(self, request: Request) -> Response:
        asked = self.body(SignUp)
        rates.SIGN_UPS.spend(addresses.origin(request.META))
        return _session(*retries.sign_up(asked.name, asked.password, asked.bot, asked.retry_secret))


class TokensView(Endpoint):
    authentication_classes = ()

    def post(self, request: Request) -> HttpResponse:
        asked = self.body(SignIn)
        if asked.jwt is not UNSET:
            if asked != SignIn(jwt=asked.jwt):
                raise invalid("jwt", _("send it alone, with no name or password"))
            return self._by_jwt(asked.jwt.strip())
        given = self.body(_ByPassword)
        player = sign_in.check(addresses.origin(self.meta), given.name, given.password)
        with accounts.signing_in(player):
            return _session(player, tokens.issue(player.id))

    def _by_jwt(self, jwt: str) -> HttpResponse:
        """Only one that is refused counts against the address."""
        try:
            identity = identities.check(jwt, may_wait=asking_again.AWAITED not in self.meta)
        except identities.KeysAwaited as awaited:
            return asking_again.once_done(self.meta, awaited.reading)
        except Refusal:
            rates.SIGN_INS.spend(addresses.origin(self.meta))
            raise
        return _session(*identities.sign_in(identity), identity.expires_at)


class LinkTokensView(Endpoint):
    authentication_classes = ()

    def post(self, request: Request) -> Response:
        link = links.find(self.body(SignInByLink).secret)
        if link is None or link.token is None:  # An app's link was counted as it was minted.
            rates.SIGN_INS.spend(addresses.origin(request.META))
        if link is None:
            raise links.dead()
        return _session(link.player, *links.redeem(link))


class CurrentTokenView(Endpoint):
    def delete(self, request: Request) -> Response:
        tokens.revoke(self.signed_in())
        return Response(status=204)


class MeView(Endpoint):
    def get(self, request: Request) -> Response:
        return _me(accounts.get(self.signed_in().id))

    def patch(self, request: Request) -> Response:
        account = self.signed_in()
        asked = self.body(AccountChange)
        rates.ACCOUNT_CHANGES.spend(account.id)
        return _me(accounts.change(account.id, asked.name, asked.password, account.token))

    def delete(self, request: Request) -> Response:
        accounts.erase(self.signed_in().id)
        return Response(status=204)
