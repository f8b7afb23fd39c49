"""The short-lived tokens and the links with which an app signs its players in."""

from typing import NamedTuple

from events.applications import members
from events.log import times
from events.players import links, tokens
from events.players.models import Player
from events.players.tokens import Account
from events.storage import direct

DAY = 24 * 3600
LONGEST_SECONDS = 30 * DAY


class Minted(NamedTuple):
    token: str
    expires_at: int
    link_secret: str


def mint(app: Account, external_id: str, seconds: int) -> Minted:
    player, expires_at = members.get(app.id, external_id), times.now() + seconds * times.SECOND
    with direct.writing():
        tokens.hold(app)
        if not Player.objects.select_for_update(no_key=True).filter(id=player.id).exists():
            raise members.no_such_player()
        token = tokens.issue(player.id, expires_at)
        return Minted(token, expires_at, links.issue_with(player, token))
