"""An app's players, by the ids that the app knows them by."""

from collections.abc import Iterable, Sequence

from django.db.models import QuerySet, Subquery

from events.applications import suspensions
from events.applications.models import AppPlayer
from events.log import ids, times
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.moderation import sanctions
from events.players import accounts, names
from events.players.models import Player
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

LONGEST_EXTERNAL_ID = 255


def find(app: str, external_id: str) -> Player | None:
    return _rows(app, external_id).first()


def get(app: str, external_id: str) -> Player:
    if player := find(app, external_id):
        return player
    raise no_such_player()


def no_such_player() -> Refusal:
    return Refusal("not_found", _("Your app has no player with this external id. PUT one first."))


def external_ids(app: str, players: Iterable[str]) -> dict[str, str]:
    """The external id of each of these players who is this app's and is not erased."""
    rows = AppPlayer.objects.filter(pk__in=[each for each in players if ids.app_of(each) == app])
    return {row.player_id: bytes(row.external_id).decode() for row in rows}


def find_or_make(app: str, external_id: str, name: str) -> tuple[Player, bool]:
    """The player, and whether they were made just now. Their row is locked."""
    with direct.writing():
        own = _rows(app, external_id).select_for_update(no_key=True)
        if player := own.first():
            return player, False
        direct.lock(f"players of {app}")
        if player := own.first():
            return player, False
        player = accounts.create_unlisted(ids.new_id_in(app), name)
        AppPlayer.objects.create(player=player, app_id=app, external_id=external_id.encode())
        suspensions.resume(app, external_id, player.id)
        return player, True


def put(app: str, external_id: str, name: str) -> tuple[Player, bool]:
    """Make or rename a player. A name that an operator took away from them is passed over."""
    name = names.clean(name)
    with direct.writing():
        player, made = find_or_make(app, external_id, name)
        if player.name != name and not sanctions.took_name(player.id, name):
            accounts.rename(player, name)
    names.forget(player.id)
    return player, made


def require_own(app: str, field: str, players: Sequence[str]) -> None:
    """Refuse a player who is suspended, or not the app's own. Another app's counts as nobody."""
    own = Player.objects.filter(id__in=[each for each in players if ids.app_of(each) == app])
    own = own.exclude(id=app)
    suspended_until = dict(own.values_list("id", "suspended_until"))
    for index, player in enumerate(players):
        if player not in suspended_until:
            raise invalid(
                field, _("entry {index} is not the id of one of your players", index=index)
            )
        if suspended_until[player] > times.now():
            why = _("An operator has suspended the player {player}.", player=player)
            raise Refusal("suspended", why, field=field)


def _rows(app: str, external_id: str) -> QuerySet[Player]:
    if not 1 <= len(external_id) <= LONGEST_EXTERNAL_ID:
        raise invalid("external_id", _("use 1 to {most} characters", most=LONGEST_EXTERNAL_ID))
    # Not a join, which a young database may plan as a walk through every player.
    member = AppPlayer.objects.filter(app_id=app, external_id=external_id.encode())
    return Player.objects.filter(id=Subquery(member.values("player")))
