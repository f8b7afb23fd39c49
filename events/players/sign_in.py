"""Checking a password, for the API and the console, at a pace that makes guessing useless."""

import hashlib

from events.limits.rates import SIGN_INS, Rate
from events.match.refusal import Refusal
from events.players import accounts, names
from events.players.models import Player
from games.kit import Catalog

_ = Catalog(__file__)

_CAUSE = _("Too many wrong passwords for this name.")
FROM_ONE_ADDRESS = Rate("WRONG_PASSWORDS", _CAUSE, strict=True)
FROM_ANYWHERE = Rate("WRONG_PASSWORDS_ANYWHERE", _CAUSE, strict=True)
UNDER_SIEGE = Rate("WRONG_PASSWORDS_UNDER_SIEGE", _CAUSE, strict=True)


def check(origin: str, name: str, password: str) -> Player:
    """The player, or a Refusal: `unauthenticated`, or `rate_limited` with `retry_after`.

    A name that is guessed at from everywhere is never shut, or a stranger could lock its owner
    out. Each address is left far fewer wrong tries instead.
    """
    SIGN_INS.spend(origin)
    target = hashlib.sha256(names.key(name).encode(errors="replace")).hexdigest()[:32]
    pair = f"{target}:{origin}"
    FROM_ONE_ADDRESS.require(pair)
    UNDER_SIEGE.require(pair)
    try:
        return accounts.check(name, password)
    except Refusal:
        FROM_ONE_ADDRESS.count(pair)
        if FROM_ANYWHERE.wait(target):
            UNDER_SIEGE.count(pair)
        else:
            FROM_ANYWHERE.count(target)
        raise
