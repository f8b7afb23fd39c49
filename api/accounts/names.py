"""Players' names: what may be one, when two are the same, and looking them up."""

import re
import time
import unicodedata
from collections.abc import Iterable

from api.models import Player
from events.match.invalid import invalid
from events.match.state import Match

LONGEST = 64

_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f]")

_FRESH_SECONDS = 2.0
_MOST_REMEMBERED = 50_000
_remembered: dict[str, tuple[float, str | None]] = {}


def clean(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if _CONTROLS.search(name):
        raise invalid(
            "name",
            "a name can't hold control characters",
            "un nom ne peut pas contenir de caractères de contrôle",
        )
    if not key(name) or len(name) > LONGEST:
        raise invalid(
            "name",
            f"a name has 1 to {LONGEST} characters that can be seen",
            f"un nom compte de 1 à {LONGEST} caractères visibles",
        )
    return name


def key(name: str) -> str:
    """The same for names that differ only by case, Unicode form, spacing or invisible marks."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = "".join(c for c in _INVISIBLE.sub("", folded) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", seen).split())


def look_up(players: Iterable[str]) -> dict[str, str | None]:
    """None for an erased account. Another server's rename shows here within two seconds."""
    now = time.monotonic()
    known = {player: _remembered.get(player, (0.0, None)) for player in players}
    if any(until < now for until, _ in known.values()):
        stored = dict(Player.objects.filter(id__in=known).values_list("id", "name"))
        known = {player: (now + _FRESH_SECONDS, stored.get(player)) for player in known}
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        _remembered.update(known)
    return {player: name for player, (_, name) in known.items()}


def by_seat(match: Match) -> list[str | None]:
    names = look_up([seat.player for seat in match.seats if seat.player])
    return [names[seat.player] if seat.player else None for seat in match.seats]


def forget(player: str) -> None:
    _remembered.pop(player, None)
