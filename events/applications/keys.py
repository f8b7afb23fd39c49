"""Making an app, and giving and revoking its keys."""

import secrets

from events.applications.models import App, AppPlayer
from events.log import ids, times
from events.players import accounts, names, tokens
from events.players.models import Player, Token
from events.storage import direct


def named(name: str) -> App | None:
    return App.objects.filter(name_key=names.key(name)).first()


def register(name: str) -> tuple[App, bool]:
    """The app of this name, and whether it was made just now."""
    name = names.clean(name)
    with direct.writing():
        direct.lock("apps")
        if app := named(name):
            return app, False
        app = App.objects.create(id=ids.new_app_id(), name=name, name_key=names.key(name))
        accounts.create_unlisted(app.id, name)
    return app, True


def issue(app: App) -> str:
    key = "ta_" + secrets.token_urlsafe(32)
    Token.objects.create(digest=tokens.digest_of(key), player_id=app.id, created_at=times.now())
    return key


def revoke(app: App, *, keep_newest: bool = False) -> int:
    """End the app's keys, and every token and link of its players. Gives the number of keys."""
    with direct.writing():
        Player.objects.select_for_update().get(id=app.id)
        newest_first = Token.objects.filter(player_id=app.id).order_by("-created_at")
        digests = list(newest_first.values_list("digest", flat=True))[keep_newest:]
        Token.objects.filter(digest__in=digests).delete()  # It waits for what they are minting.
        Token.objects.filter(player__in=AppPlayer.objects.filter(app=app).values("player")).delete()
    return len(digests)
