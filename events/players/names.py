"""Players' names: what may be one, when two are the same, and looking them up."""

import math
import re
import time
import unicodedata
from collections.abc import Iterable, Sequence

from events.match.invalid import invalid
from events.match.state import Match
from events.storage import direct

LONGEST = 64
_LONGEST_TYPED = 8 * LONGEST
"""Past what can compose into a name. Normalising takes quadratic time on a run of accents."""

_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f]")

_NAMES = f"SELECT id, name FROM player WHERE id {direct.AMONG}"
_FRESH_SECONDS = 2.0
_MOST_REMEMBERED = 50_000
_UNKNOWN, _NOBODY = (0.0, None), (math.inf, None)
_remembered: dict[str, tuple[float, str | None]] = {}


def clean(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip()[:_LONGEST_TYPED])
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
    name = name.strip()[:_LONGEST_TYPED]
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = "".join(c for c in _INVISIBLE.sub("", folded) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", seen).split())


def look_up(players: Iterable[str]) -> dict[str, str | None]:
    """None for an erased account. Another server's rename shows here within two seconds."""
    players = list(players)
    return dict(zip(players, _in_order(players), strict=True))


def by_seat(match: Match) -> list[str | None]:
    return _in_order([seat.player for seat in match.seats])


def _in_order(players: Sequence[str | None]) -> list[str | None]:
    now = time.monotonic()
    known = [_remembered.get(player, _UNKNOWN) if player else _NOBODY for player in players]
    if all(until > now for until, _ in known):
        return [name for _, name in known]
    stored = dict(direct.fetch(_NAMES, (direct.among(filter(None, players)),)))
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    _remembered.update({p: (now + _FRESH_SECONDS, stored.get(p)) for p in players if p})
    return [stored.get(player) for player in players]


def forget(player: str) -> None:
    _remembered.pop(player, None)
