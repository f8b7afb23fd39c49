"""Signing up so that a lost answer loses nothing: the same request gives the same player."""

from events.log import ids, times
from events.match.refusal import Refusal
from events.players import accounts, names, passwords, tokens
from events.players.models import Player

LASTS = 600 * times.SECOND


def sign_up(name: str, password: str | None, bot: bool, secret: str | None) -> tuple[Player, str]:
    """The player, who may be from an earlier request with this secret, and a new token."""
    digest = tokens.digest_of(secret.lower()) if secret else None
    try:
        player = accounts.sign_up(name, password, bot=bot, retry_digest=digest)
    except Refusal as refusal:
        repeated = digest and refusal.code == "name_taken"
        if not (repeated and (earlier := _made_with(name, password, bot, digest))):
            raise
        player = earlier
    with accounts.writing_as(player.id, password=player.password, retry_digest=digest):
        return player, tokens.issue(player.id)


def _made_with(name: str, password: str | None, bot: bool, digest: str | None) -> Player | None:
    recent = Player.objects.filter(retry_digest=digest, created_at__gt=times.now() - LASTS)
    player = recent.filter(name_key=names.key(name), name=names.clean(name)).first()
    if player is None or ids.is_bot(player.id) != bot:
        return None
    stored = player.password
    same = stored is None if password is None else passwords.matches(password, stored)
    return player if same else None
