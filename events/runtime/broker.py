"""Redis, which may be away at any moment: a call to it is short, and may come to nothing.

Its library is slow to import, and is left until it is needed: the embedded stack never does.
"""

import logging
import math
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from django.conf import settings

if TYPE_CHECKING:
    import redis

T = TypeVar("T")

logger = logging.getLogger(__name__)

_PAUSE_SECONDS = 2.0
_failed_at = -math.inf


@cache
def client() -> "redis.Redis":
    import redis

    from events.runtime import redis_connection

    protocol = settings.REDIS.get("protocol")
    pool = redis.ConnectionPool(redis_connection.connection_class(), protocol=protocol)
    return redis.Redis(connection_pool=pool)


def channel() -> str:
    """Channels ignore Redis's database number, so the name carries it."""
    return f"turnlog:{settings.REDIS['db']}:moved"


def attempt(call: Callable[..., T], *args: Any, **kwargs: Any) -> T | None:
    """The call's result, or None if the broker failed, now or a moment ago."""
    global _failed_at
    if time.monotonic() - _failed_at < _PAUSE_SECONDS:
        return None
    try:
        return call(*args, **kwargs)
    except _failures() as error:
        from events.runtime import redis_connection

        logger.warning(
            "Redis is away (%s: %.200s); going on without it", type(error).__name__, error
        )
        redis_connection.renew_all()
        _failed_at = time.monotonic()
        return None


def _failures() -> tuple[type[Exception], ...]:
    """What a call raises when the broker is away."""
    from kombu.exceptions import KombuError
    from redis import RedisError

    return RedisError, KombuError, OSError


def answers() -> bool:
    """Whether Redis answers. The embedded stack's broker is in memory, and always does."""
    return not settings.REDIS_URL or bool(attempt(client().ping))
