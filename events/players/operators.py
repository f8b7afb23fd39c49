"""Giving an account an operator's powers, and taking them back."""

from typing import Literal

from events.log import times
from events.log.ids import new_id
from events.match.refusal import Refusal
from events.players import lookalikes, names, passwords, searching
from events.players.models import Player, Token
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

Appointment = Literal["created", "taken_over", "promoted", "unchanged"]


def appoint(
    name: str, password: str | None, *, keep_credentials: bool = False
) -> tuple[Player, Appointment]:
    """Anyone can sign up under any name, so whoever held the account is shut out of it first."""
    key = names.key(names.clean(name))
    hashed = None if password is None else passwords.hashed(password)
    with direct.writing():
        player = Player.objects.select_for_update().filter(name_key=key).first()
        what: Appointment
        if player is None:
            what = "created"
            player = Player(id=new_id(), name=names.clean(name), created_at=times.now())
            lookalikes.reserve(player)
        elif player.operator:
            what = "unchanged"
        else:
            what = "promoted" if keep_credentials else "taken_over"
        if what == "taken_over" or (hashed and player.password):
            player.password = None
            Token.objects.filter(player=player).delete()
        player.password = hashed or player.password
        player.operator, player.retry_digest = True, None
        player.name_plain = searching.plain(player.name)
        player.save()
    return player, what


def dismiss(name: str) -> Player:
    """The account stays, as a player's. Every token and console session of it ends."""
    with direct.writing():
        found = Player.objects.select_for_update().filter(name_key=names.key(name), operator=True)
        player = found.first()
        if player is None:
            raise Refusal("not_found", _("no operator has that name"))
        player.operator = False
        player.save(update_fields=["operator"])
        Token.objects.filter(player=player).delete()
    return player
