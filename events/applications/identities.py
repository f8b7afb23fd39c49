"""Signing an app's player in with an identity provider's JWT."""

import secrets
from concurrent.futures import Future
from typing import NamedTuple

import msgspec

from events.applications import key_sets, members, minting, providers
from events.applications.models import Provider
from events.limits import rates
from events.log import times
from events.match.refusal import Refusal
from events.players import names, tokens
from events.players.models import Player
from events.proof.wording import quote
from events.storage import direct
from games.kit import Catalog, Json, Message

_ = Catalog(__file__)

_CLOCKS_MAY_DIFFER = 60 * times.SECOND
_OF_ONE_PLAYER = rates.Rate("SIGN_INS", _("Too many sign-ins for this player."))


class Identity(NamedTuple):
    app: str
    external_id: str
    name: Json
    """The claim, whatever it is."""
    expires_at: int


class KeysAwaited(Exception):
    """The provider's keys are being read. Check again once `reading` is done."""

    def __init__(self, reading: Future[None]) -> None:
        self.reading = reading


class _Claims(msgspec.Struct):
    iss: str
    aud: str | list[str]
    sub: str
    exp: float
    nbf: float = 0
    name: Json = None


def check(token: str, *, may_wait: bool) -> Identity:
    """Who the JWT is for. With `may_wait` it raises `KeysAwaited` where newer keys may matter."""
    header, claims = _unverified(token)
    expires_at = _expiry(claims)
    provider = _provider(claims)
    signed = any(_signed_with(key, token, header) for key in provider.keys)
    in_doubt = not signed or providers.is_stale(provider)
    if may_wait and in_doubt and (reading := providers.read_again(provider)):
        raise KeysAwaited(reading)
    if not signed:
        raise _refused(_why_unsigned(provider, header))
    return Identity(provider.app_id, claims.sub, claims.name, expires_at)


def sign_in(identity: Identity) -> tuple[Player, str]:
    """The player, made if need be, and a token. One user can't spend all of their app's rate."""
    app, external_id = identity.app, identity.external_id
    _OF_ONE_PLAYER.spend(tokens.digest_of(app + external_id))
    rates.APP_TOKENS.spend(app)
    with direct.writing():
        player, _made = members.find_or_make(app, external_id, _name(identity))
        return player, tokens.issue(player.id, identity.expires_at)


def _unverified(token: str) -> tuple[Json, _Claims]:
    import jwt

    try:
        parts = jwt.decode_complete(token, options={"verify_signature": False})
        claims = _claims(parts["payload"])
        msgspec.json.encode([claims.iss, claims.aud, claims.sub])  # Refuses half a surrogate pair.
    except (jwt.PyJWTError, UnicodeError, RecursionError):
        raise _refused(_("it is not a signed JWT")) from None
    if parts["header"].get("alg") not in list(key_sets.ALGORITHMS):
        raise _refused(_("its alg is none of {known}", known=", ".join(key_sets.ALGORITHMS)))
    if not 1 <= len(claims.sub) <= members.LONGEST_EXTERNAL_ID:
        raise _refused(_("its sub needs 1 to {most} characters", most=members.LONGEST_EXTERNAL_ID))
    return parts["header"], claims


def _claims(payload: Json) -> _Claims:
    read = {}
    for field in msgspec.structs.fields(_Claims):
        if field.name in payload:
            try:
                read[field.name] = msgspec.convert(payload[field.name], field.type)
            except msgspec.ValidationError:
                if field.type is float:
                    raise _refused(_("its {claim} must be a number", claim=field.name)) from None
                raise _refused(_("its {claim} must be text", claim=field.name)) from None
        elif field.required:
            raise _refused(_("it lacks the claim {claim}", claim=field.name))
    return _Claims(**read)


def _expiry(claims: _Claims) -> int:
    now = times.now()
    if not claims.exp * times.SECOND > now:
        raise _refused(_("it has expired"))
    if not claims.nbf * times.SECOND <= now + _CLOCKS_MAY_DIFFER:
        raise _refused(_("it is not valid yet"))
    return int(min(claims.exp * times.SECOND, now + minting.LONGEST_SECONDS * times.SECOND))


def _provider(claims: _Claims) -> Provider:
    audiences = [claims.aud] if isinstance(claims.aud, str) else claims.aud
    of_issuer = () if "\0" in claims.iss else Provider.objects.filter(issuer=claims.iss)
    found = [provider for provider in of_issuer if provider.audience in audiences]
    if not found:
        named = {"issuer": quote(claims.iss), "audience": quote(claims.aud)}
        raise _refused(_("no app trusts the issuer {issuer} with the audience {audience}", **named))
    if len(found) > 1:
        raise _refused(_("its audiences belong to more than one app"))
    return found[0]


def _signed_with(key: Json, token: str, header: Json) -> bool:
    import jwt

    algorithm = header["alg"]
    differs = any(key[part] != header[part] for part in {"kid", "alg"} & key.keys() & header.keys())
    if differs or key["kty"] != key_sets.ALGORITHMS[algorithm]:
        return False
    try:
        jwt.PyJWS().decode(token, jwt.PyJWK(key, algorithm), [algorithm])
    except jwt.PyJWTError:
        return False
    return True


def _why_unsigned(provider: Provider, header: Json) -> Message:
    if "kid" in header and all(key.get("kid") != header["kid"] for key in provider.keys):
        return _("its provider has no usable key with the kid {kid}", kid=quote(header["kid"]))
    return _("none of its provider's keys signed it")


def _name(identity: Identity) -> str:
    """A new player's name: the claimed one, unless it would show rivals an id or a mail address."""
    claimed = identity.name
    if isinstance(claimed, str) and "@" not in claimed:
        try:
            if names.key(claimed) != names.key(identity.external_id):
                return names.clean(claimed.strip()[: names.LONGEST])
        except Refusal:
            pass
    return f"Player {secrets.randbelow(10**6):06}"


def _refused(cause: Message) -> Refusal:
    return Refusal("unauthenticated", _("This JWT is refused: {cause}.", cause=cause))
