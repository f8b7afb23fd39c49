"""Hashing a password, and checking one."""

import unicodedata
from functools import cache

from django.contrib.auth.hashers import check_password, make_password

from events.log.ids import new_id
from events.match.invalid import invalid
from games.kit import Catalog

_ = Catalog(__file__)

SHORTEST, LONGEST = 8, 256


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise invalid(
            "password",
            _(
                "a password has {shortest_password} to {longest_password} characters",
                shortest_password=SHORTEST,
                longest_password=LONGEST,
            ),
        )
    return make_password(_normal(password))


def matches(password: str, stored: str | None) -> bool:
    """Whether this is the stored password. With no stored hash it takes as long, and is false."""
    return check_password(_normal(password[: LONGEST * 4]), stored or _decoy()) and bool(stored)


def _normal(password: str) -> str:
    """Keyboards spell accents in different ways."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return make_password(new_id())
