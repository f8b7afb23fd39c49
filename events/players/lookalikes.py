"""Names that could pass for one another, by Unicode's UTS 39."""

from collections.abc import Callable, Iterable

from django.db.models import Q

from events.match.refusal import Refusal
from events.players import names
from events.players.models import Player
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

FIELDS = ("name_key", "name_skeleton", "key_skeleton")
"""Two names clash if they are equal in any of these."""

bars: list[Callable[[], Iterable[str]]] = []
"""Each gives names that no account has, and that none may take. See `events.apps`."""


def forms(name: str) -> dict[str, str]:
    """The name's value for each of `FIELDS`."""
    key = names.key(name)
    return dict(zip(FIELDS, (key, *map(names.skeleton_digest, (name, key))), strict=True))


def clash(one: str, other: str) -> bool:
    return bool(forms(one).items() & forms(other).items())


def reserve(player: Player) -> None:
    """Set the player's `FIELDS` from their name, or refuse it. Store them in this transaction.

    Older accounts may clash already, so no unique index can do this. They keep what they had.
    """
    direct.lock("names")
    wanted = forms(player.name)
    held = Player.objects.filter(id=player.id).values(*FIELDS).first() or {}
    new = wanted.items() - held.items()
    if new and Player.objects.filter(Q(*sorted(new), _connector=Q.OR)).exists():
        raise taken()
    if any(new & forms(name).items() for barred in bars for name in barred()):
        raise taken()
    for field, form in wanted.items():
        setattr(player, field, form)


def taken() -> Refusal:
    return Refusal("name_taken", _("That name is taken."), field="name")
