"""Players' names: what may be one, when two are the same, and looking them up."""

import hashlib
import re
import time
import unicodedata
from collections.abc import Iterable, Mapping

import icu

from events.log import ids
from events.match.invalid import invalid
from events.match.state import Match
from events.storage import direct
from games.kit import Catalog

_ = Catalog(__file__)

LONGEST = 64
_LONGEST_TYPED = 8 * LONGEST
"""Past what can compose into a name. Normalising takes quadratic time on a run of accents."""

_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f]")
_SPOOF_CHECKER = icu.SpoofChecker()

_NAMES = f"SELECT id, name FROM player WHERE id {direct.AMONG}"
_FRESH_SECONDS = 2.0
_MOST_REMEMBERED = 50_000
_UNKNOWN = 0.0, None
_remembered: dict[str, tuple[float, str | None]] = {}
_app_names: dict[str, str] = {}
"""By the app's id. An app is never renamed."""


def clean(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip()[:_LONGEST_TYPED])
    if _CONTROLS.search(name):
        raise invalid("name", _("a name can't hold control characters"))
    if not skeleton(key(name)) or len(name) > LONGEST:
        raise invalid(
            "name", _("a name has 1 to {longest} characters that can be seen", longest=LONGEST)
        )
    return name


def key(name: str) -> str:
    """The same for names that differ only by case, Unicode form, spacing or invisible marks.

    Signing in finds an account by its stored key, so what this returns must never change.
    """
    name = name.strip()[:_LONGEST_TYPED]
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = "".join(c for c in _INVISIBLE.sub("", folded) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", seen).split())


def no_key(player: str) -> str:
    """In place of a `key`, for an account that no name finds: no key starts with a space."""
    return f" {player}"


def skeleton(text: str) -> str:
    """The same for texts that look alike: UTS 39's skeleton, with single spaces.

    It leaves out every Default_Ignorable_Code_Point.
    """
    return " ".join(_SPOOF_CHECKER.getSkeleton(0, text).split())


def skeleton_digest(text: str) -> str:
    """A `skeleton` as it is stored: in ASCII, since a database from 1.0.0 may not be in UTF8."""
    return hashlib.sha256(skeleton(text).encode()).hexdigest()


def look_up(players: Iterable[str], *, fresh: bool = False) -> dict[str, str | None]:
    """None for an erased account. Unless `fresh`, another server's change may take 2 s to show."""
    now, known = time.monotonic(), {}
    for player in players:
        until, known[player] = _remembered.get(player, _UNKNOWN)
        fresh = fresh or until <= now
    if not (known and fresh):
        return known
    apps = set(filter(None, map(ids.app_of, known)))
    stored = dict(direct.fetch(_NAMES, (direct.among([*known, *apps]),)))
    _app_names.update({app: stored[app] for app in apps if app in stored})
    known = {player: stored.get(player) for player in known}
    remember(known)
    return known


def remember(known: Mapping[str, str | None]) -> None:
    """Keep names that were read just now."""
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    until = time.monotonic() + _FRESH_SECONDS
    for player, name in known.items():
        if (app := ids.app_of(player)) is None or app in _app_names:  # Else `look_up` must read.
            _remembered[player] = until, name


def of_app(player: str) -> str | None:
    """The name of the app of a player who has been through `look_up`. It runs no query."""
    return _app_names.get(ids.app_of(player) or "")


def read_app(player: str) -> str | None:
    """`of_app` for any player."""
    if ids.app_of(player):
        look_up([player])
    return of_app(player)


def seated_in(matches: Iterable[Match]) -> list[str]:
    return [seat.player for match in matches for seat in match.seats if seat.player]


def by_seat(match: Match, known: Mapping[str, str | None] | None = None) -> list[str | None]:
    """`known` is what `look_up` gave for these players, if it has been asked."""
    known = look_up(seated_in([match])) if known is None else known
    return [known[seat.player] if seat.player else None for seat in match.seats]


def forget(player: str) -> None:
    _remembered.pop(player, None)
