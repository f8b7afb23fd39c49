"""Redis, which may be away at any moment: a call to it is short, and may come to nothing."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import redis
from django.conf import settings
from kombu.exceptions import KombuError
from redis.backoff import NoBackoff
from redis.retry import Retry

T = TypeVar("T")

logger = logging.getLogger(__name__)

_REST_SECONDS = 2.0
_resting_until = 0.0


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=settings.REDIS_TIMEOUT,
        socket_connect_timeout=settings.REDIS_TIMEOUT,
        retry=Retry(NoBackoff(), 0),
    )


@cache
def channel() -> str:
    """Channels ignore Redis's database number, so the name carries it."""
    return f"turnlog:{client().get_connection_kwargs().get('db', 0)}:moved"


def attempt(call: Callable[..., T], *args: Any, **kwargs: Any) -> T | None:
    """None if the broker failed, now or a moment ago."""
    global _resting_until
    if time.monotonic() < _resting_until:
        return None
    try:
        return call(*args, **kwargs)
    except (redis.RedisError, KombuError, OSError) as error:
        logger.warning("Redis is away (%s); going on without it", type(error).__name__)
        _resting_until = time.monotonic() + _REST_SECONDS
        return None


def answers() -> bool:
    """The embedded stack's broker is in memory, and always does."""
    return not settings.REDIS_URL or bool(attempt(client().ping))
