"""Making an app, and giving and revoking its keys."""

import secrets

from django.db.models import QuerySet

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


def revoke(app: App, *, keep_newest: bool = False) -> None:
    """End the app's keys, and every token and link of its players.

    Each lock waits for what is being issued under it, so that nothing outlives this.
    """
    own = Token.objects.filter(player_id=app.id)
    newest = own.order_by("-created_at").values("digest")[: int(keep_newest)]
    players = Player.objects.filter(id__in=AppPlayer.objects.filter(app=app).values("player"))
    with direct.writing():
        _end(own.exclude(digest__in=newest))
        list(players.select_for_update(no_key=True).values_list("id"))
        _end(Token.objects.filter(player__in=players))


def _end(held: QuerySet[Token]) -> None:
    list(held.select_for_update().values_list("digest"))
    held.delete()
