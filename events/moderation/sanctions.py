"""An operator's sanctions: giving one, lifting it, and which are in force.

A mute's or a suspension's end is also kept on the player's row, which every request reads anyway.
"""

import secrets
from typing import Literal

from django.db.models import Q, QuerySet

from events.limits import rates
from events.log import times
from events.log.ids import APP_PREFIX, new_id
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.match.state import OVER
from events.moderation.models import Sanction
from events.players import accounts, keyed_writes, lookalikes, names, withdrawal
from events.players.models import Player
from events.storage.changes import IdempotencyKey
from events.storage.models import SeatRow
from events.texts import checks
from games.kit import Catalog
from games.kit.documents import MAX_INTEGER

_ = Catalog(__file__)

Kind = Literal["rename", "mute", "suspend"]

LONGEST_REASON = 2000
MOST_YEARS = 100
_YEAR = 365 * 24 * 3600 * times.SECOND


def give(
    operator: str,
    player_id: str,
    kind: Kind,
    reason: str,
    until: int | None,
    key: IdempotencyKey | None = None,
) -> Sanction:
    """A suspended player also leaves their open tables, so that no match starts without them."""
    checks.required("reason", reason, LONGEST_REASON)

    def write() -> str:
        now = times.now()
        _require_ahead(until, now)
        if accounts.find(player_id).operator:
            raise Refusal(
                "forbidden",
                _("An operator can't be sanctioned. Revoke their role from the shell first."),
            )
        player = _locked(player_id, operator)
        sanction = Sanction(
            id=new_id(),
            created_at=now,
            player=player,
            kind=kind,
            reason=reason,
            operator=operator,
            until=until,
        )
        if kind == "rename":
            sanction.former_name, sanction.former_key = player.name, player.name_key
            accounts.rename(player, f"Player {secrets.randbelow(10**10):010}")
        sanction.save(force_insert=True)
        _note_ends(player_id)
        return sanction.id

    made = keyed_writes.once(operator, key, rates.SANCTIONS, write)
    names.forget(player_id)
    if (sanction := Sanction.objects.filter(id=made).first()) is None:
        raise accounts.no_such_player()
    if kind == "suspend" and in_force(player_id).filter(id=made).exists():
        withdrawal.leave_open_tables(player_id)
    return sanction


def lift(operator: str, player_id: str, sanction_id: str) -> None:
    """End it now. One that has already ended stays as it is."""
    rates.SANCTIONS.spend(operator)
    with accounts.writing_as(operator):
        if not Sanction.objects.filter(id=sanction_id, player_id=player_id).exists():
            raise Refusal("not_found", _("There is no such sanction."))
        _locked(player_id, operator)
        in_force(player_id).filter(id=sanction_id).update(lifted_at=times.now(), lifted_by=operator)
        _note_ends(player_id)


def resume_suspension(player_id: str, operator: str, since: int, until: int | None) -> None:
    """Carry an erased account's suspension over to this one, in the caller's transaction."""
    given = {"kind": "suspend", "operator": operator, "created_at": since, "until": until}
    Sanction.objects.create(id=new_id(), player_id=player_id, **given)
    _note_ends(player_id)


def of(player_id: str) -> QuerySet[Sanction]:
    """All that a player has had, the newest first."""
    return Sanction.objects.filter(player_id=player_id).order_by("-created_at", "-id")


def in_force(player_id: str) -> QuerySet[Sanction]:
    return of(player_id).filter(_not_ended())


def barred_names() -> list[str]:
    """The names that renames in force took away. Each still signs its former owner in."""
    renames = Sanction.objects.filter(_not_ended(), kind="rename")
    renames = renames.exclude(player__id__startswith=APP_PREFIX)  # Theirs was never reserved.
    return [name for name in renames.values_list("former_name", flat=True) if name]


def took_name(player_id: str, name: str) -> bool:
    """Whether a rename that is in force took this name, or one like it, away from the player."""
    removed = in_force(player_id).filter(kind="rename").values_list("former_name", flat=True)
    return any(lookalikes.clash(former or "", name) for former in removed)


def require_name_allowed(player: Player) -> None:
    """Refuse the name that a player is about to take, if a rename that is in force took it away."""
    if took_name(player.id, player.name):
        raise Refusal(
            "forbidden",
            _("An operator took that name away from you. Choose another."),
            field="name",
        )


def _not_ended() -> Q:
    return Q(Q(until=None) | Q(until__gt=times.now()), lifted_at=None)


def _locked(player_id: str, operator: str) -> Player:
    """The player's row, for an operator who stands to gain nothing by acting on them."""
    player = Player.objects.select_for_update(no_key=True).filter(id=player_id).first()
    if player is None:
        raise accounts.no_such_player()
    if player_id == operator:
        raise Refusal(
            "forbidden",
            _("This account is yours: another operator must do this."),
        )
    own = SeatRow.objects.filter(player=operator).exclude(status__in=OVER).values("match")
    if SeatRow.objects.filter(player=player_id, match__in=own).exists():
        raise Refusal(
            "forbidden",
            _("You share a live match with this player: another operator must do this."),
        )
    return player


def _note_ends(player_id: str) -> None:
    ends = {"mute": 0, "suspend": 0, "rename": 0}
    for kind, until in in_force(player_id).values_list("kind", "until"):
        ends[kind] = max(ends[kind], until or MAX_INTEGER)
    row = Player.objects.filter(id=player_id)
    row.update(muted_until=ends["mute"], suspended_until=ends["suspend"])


def _require_ahead(until: int | None, now: int) -> None:
    if until is not None and not now < until <= now + MOST_YEARS * _YEAR:
        raise invalid(
            "until",
            _("give a time in the next {years} years, or none for no end", years=MOST_YEARS),
        )
