"""The short-lived tokens and the links with which an app signs its players in."""

from typing import NamedTuple

from events.applications import members
from events.engine import loading
from events.log import times
from events.match import access
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.players import links, tokens
from events.players.models import Player
from events.players.tokens import Account
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

DAY = 24 * 3600
LONGEST_SECONDS = 30 * DAY


class Minted(NamedTuple):
    token: str
    expires_at: int
    link_secret: str


def mint(app: Account, external_id: str, seconds: int, match_id: str | None = None) -> Minted:
    """`match_id` is where the link will lead."""
    player, expires_at = members.get(app.id, external_id), times.now() + seconds * times.SECOND
    if match_id and not _may_see(player.id, match_id):
        raise invalid("match", _("give the id of a match that this player may see"))
    with direct.writing():
        tokens.hold(app)
        if not Player.objects.select_for_update(no_key=True).filter(id=player.id).exists():
            raise members.no_such_player()
        token = tokens.issue(player.id, expires_at)
        return Minted(token, expires_at, links.issue_with(player, token))


def _may_see(player: str, match_id: str) -> bool:
    try:
        found = loading.load_or_outline(match_id)
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return False
    return access.is_welcome(found.match, found.listing, access.Caller(player))
