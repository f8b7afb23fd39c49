"""A delivery's attempts, and when the next one is made."""

import random
from collections.abc import Sequence
from typing import Literal

import msgspec

from events.log import times
from events.outbound.outcome import Outcome

Status = Literal["pending", "delivered", "failed"]

RETRIED_FOR = 3 * times.DAY
_FIRST_WAIT = 4 * times.SECOND
_LONGEST_WAIT = 4 * 3600 * times.SECOND


class Attempt(msgspec.Struct, frozen=True, array_like=True):
    at: int
    outcome: Outcome


read = msgspec.json.Decoder(list[Attempt]).decode


def what_next(attempts: Sequence[Attempt], now: int) -> tuple[Status, int | None]:
    """The delivery's status after these attempts, and when it is next due."""
    if attempts[-1].outcome.accepted:
        return "delivered", None
    end = attempts[0].at + RETRIED_FOR
    if attempts[-1].at >= end:
        return "failed", None
    wait = min(_FIRST_WAIT << len(attempts) - 1, _LONGEST_WAIT)
    return "pending", min(now + random.randint(wait * 3 // 4, wait), end)
