"""When accounts were made, which ratings need even after an account's erasure."""

from collections.abc import Iterable

from events.ratings.models import ErasedAccount
from events.storage import direct

_CREATED_BY = f"""
    SELECT id FROM player WHERE id {direct.AMONG} AND created_at <= %s
    UNION ALL SELECT id FROM erased_account WHERE id {direct.AMONG} AND created_at <= %s
"""


def created_by(moment: int, players: Iterable[str]) -> set[str]:
    """Those of these accounts that had been made by this moment."""
    given = direct.among(players), moment
    return {player for (player,) in direct.fetch(_CREATED_BY, given * 2)}


def keep(player: str, created_at: int) -> None:
    """Call it in the transaction that erases the account."""
    ErasedAccount.objects.create(id=player, created_at=created_at)
