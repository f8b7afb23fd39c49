"""An account's life: signing up, signing in, changing and being erased."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from django.db import IntegrityError, connection

from events.log import times
from events.log.ids import BOT_PREFIX, app_of, is_app, new_id
from events.match.refusal import Refusal
from events.players import lookalikes, names, passwords, searching
from events.players.models import Player, SignInLink, Token
from events.players.tokens import unauthenticated
from events.players.withdrawal import withdraw
from events.ratings import account_ages
from events.storage import direct, write_ahead_log
from games.kit import Catalog

_ = Catalog(__file__)

erasers: list[Callable[[str, str], None]] = []
"""Each gets a player's id and name, in the transaction that erases them. See `events.apps`."""
name_checks: list[Callable[[Player], None]] = []
"""Each may refuse the new name of a player, whose row is locked."""


def sign_up(
    name: str, password: str | None, *, bot: bool = False, retry_digest: str | None = None
) -> Player:
    player_id = BOT_PREFIX + new_id() if bot else new_id()
    player = Player(id=player_id, created_at=times.now(), retry_digest=retry_digest)
    _set(player, name, password)
    _save(player, None)
    return player


def create_unlisted(player_id: str, name: str) -> Player:
    """An app, or one of its players: no name finds it, and its own need not be unique."""
    return Player.objects.create(
        id=player_id, name=name, name_key=names.no_key(player_id), created_at=times.now()
    )


def check(name: str, password: str) -> Player:
    """The player with this name and password. A wrong name takes as long as a wrong password."""
    player = named(name)
    right = passwords.matches(password, player.password if player else None)
    if player is None or not right:
        raise Refusal("unauthenticated", _("The name or the password is wrong."))
    return player


def named(name: str) -> Player | None:
    """Who has this name, or else who last lost it to an operator: they may not know the new one."""
    key = names.key(name)
    renamed = Player.objects.filter(sanctions__former_key=key).order_by("-sanctions__created_at")
    return Player.objects.filter(name_key=key).first() or renamed.first()


def find(player_id: str) -> Player:
    """Another player than the caller."""
    player = Player.objects.filter(id=player_id).first()
    if player is None or is_app(player_id):
        raise no_such_player()
    return player


def no_such_player() -> Refusal:
    return Refusal("not_found", _("There is no such player."))


def get(player_id: str) -> Player:
    player = Player.objects.filter(id=player_id).first()
    if player is None:
        raise unauthenticated()
    return player


def change(player_id: str, name: str | None, password: str | None, keep_token: str = "") -> Player:
    """Replacing a password signs out every other token. Setting one ends a sign-in link."""
    if password is not None and app_of(player_id):
        why = _("An app's player has no password: the app signs them in.")
        raise Refusal("forbidden", why, field="password")
    player = get(player_id)
    replaced = password is not None and player.password is not None
    changed = _set(player, name, password)
    with writing_as(player_id):
        if keep_token and not Token.objects.filter(digest=keep_token).exists():
            raise unauthenticated()  # It was revoked while the password was being hashed.
        for name_check in name_checks if name is not None else ():
            name_check(player)
        _save(player, changed)
        if password is not None:
            SignInLink.objects.filter(player=player).delete()
        if replaced:
            Token.objects.filter(player=player).exclude(digest=keep_token).delete()
    names.forget(player_id)
    return player


def rename(player: Player, name: str) -> None:
    """Give them a name that they did not choose, in the caller's transaction."""
    _save(player, _set(player, name, None))


@contextmanager
def writing_as(player_id: str, **unchanged: str | None) -> Iterator[None]:
    """A transaction that can't slip in behind the account's erasure, or a change of its fields."""
    with direct.writing():
        row = Player.objects.select_for_update(no_key=True).filter(id=player_id, **unchanged)
        if not row.exists():
            raise unauthenticated()
        yield


def signing_in(player: Player) -> AbstractContextManager[None]:
    """Checking a password is slow: it may have been replaced, and its tokens revoked, meanwhile."""
    return writing_as(player.id, password=player.password)


def erase(player_id: str) -> None:
    """Their seats are given up, and the logs keep only an id that now leads nowhere."""
    withdraw(player_id)
    with direct.writing():
        direct.lock("erasure")  # Two who named each other would each wait for the other's rows.
        for player in Player.objects.select_for_update().filter(id=player_id):
            for eraser in erasers:
                eraser(player.id, player.name)
            account_ages.keep(player.id, player.created_at)
            player.delete()
    names.forget(player_id)
    withdraw(player_id)  # They may have joined another in the meantime.
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        write_ahead_log.empty()  # It has the name too.


def require_not_erased(player_id: str, name: str | None) -> None:
    """`name` was read after they took a seat, which an erasure that ran meanwhile has not seen."""
    if name is None:
        withdraw(player_id)
        raise unauthenticated()


def _set(player: Player, name: str | None, password: str | None) -> list[str]:
    changed = []
    if name is not None:
        player.name = names.clean(name)
        changed.append("name")
    if name is not None and not app_of(player.id):
        player.name_key = names.key(player.name)
        player.name_plain = searching.plain(player.name)
        changed += ["name_plain", *lookalikes.FIELDS]
    if password is not None:
        player.password = passwords.hashed(password)
        changed.append("password")
    return changed


def _save(player: Player, changed: list[str] | None) -> None:
    try:
        with direct.writing():
            if changed is None or "name_key" in changed:
                lookalikes.reserve(player)
            if changed is None:
                player.save(force_insert=True)
            elif changed:
                values = {field: getattr(player, field) for field in changed}
                Player.objects.filter(id=player.id).update(**values, retry_digest=None)
    except IntegrityError:
        raise lookalikes.taken() from None
