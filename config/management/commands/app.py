"""`turnlog app`."""

from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management.terminal import TurnlogCommand
from events.applications import key_sets, keys, providers
from events.applications.models import App
from events.push import subscriptions
from events.storage import direct
from games.kit import Json


class Command(TurnlogCommand):
    help = "Make an app, for a site with its own users, and print a new key on the last line."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("name", metavar="NAME", help="the app, created if need be")
        add("--revoke", action="store_true", help="end its older keys, and its players' tokens")
        add("--keep-newest", action="store_true", help="with --revoke: keep that key, make none")
        add("--jwks", metavar="FILE_OR_URL", help="trust the identity provider with these keys")
        add("--issuer", metavar="ISS", help="the `iss` of its JWTs")
        add("--audience", metavar="AUD", help="the `aud` of those that are for this app")
        add("--no-jwks", action="store_true", help="trust its identity provider no longer")

    def handle(self, *, name: str, revoke: bool, keep_newest: bool, **how: Any) -> None:
        if keep_newest and not revoke:
            raise CommandError("--keep-newest goes with --revoke")
        public_keys, must_exist = _public_keys(**how), revoke or how["no_jwks"]
        database.prepare_aloud(create=not must_exist)
        if must_exist and keys.named(name) is None:
            raise CommandError("no app has that name")
        with direct.writing():
            app, made = keys.register(name)
            trusted = _change_provider(app, public_keys, **how)
            if revoke:
                keys.revoke(app, keep_newest=keep_newest)
            if revoke and not keep_newest:
                subscriptions.remove_of_app(app)
            needs_no_key = keep_newest or (how["no_jwks"] and not revoke)
            key = None if needs_no_key else keys.issue(app)
        if made:
            print(f"Created the app {app.name}.")
        elif revoke:
            print(f"The older keys of {app.name} no longer work, and its players are signed out.")
        elif key:
            print(f"The app {app.name} exists already. Its older keys work until --revoke.")
        if trusted:
            print(trusted)
        if key:
            print("Its key, for its server and never for a browser:", key, sep="\n")


def _public_keys(
    jwks: str | None, issuer: str | None, audience: str | None, no_jwks: bool, **_: Any
) -> list[Json]:
    if jwks is issuer is audience is None:
        return []
    if not (jwks and issuer and audience) or no_jwks:
        raise CommandError("give --jwks, --issuer and --audience together, and without --no-jwks")
    try:
        found = key_sets.read(jwks)
    except key_sets.Unreadable as why:
        raise CommandError(f"{jwks}: {why}") from None
    if not found.keys:
        cause = f"{jwks}: it has no RSA, EC or EdDSA public key for signatures."
        raise CommandError("\n".join([cause, *found.left_out]))
    for sentence in found.left_out:
        print(sentence)
    return found.keys


def _change_provider(app: App, public_keys: list[Json], **how: Any) -> str | None:
    """Trust or forget the app's provider, if asked. Gives a sentence on what it did."""
    if public_keys:
        providers.trust(app, how["issuer"], how["audience"], how["jwks"], public_keys)
        return f"JWTs from {how['issuer']} for {how['audience']} sign its players in."
    if how["no_jwks"]:
        providers.forget(app)
        return "No JWT signs its players in."
    return None
