"""Redis, which may be away at any moment: a call to it is short, and may come to nothing."""

# mypy: allow-untyped-calls

import logging
import math
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import redis
from django.conf import settings
from kombu.exceptions import KombuError

T = TypeVar("T")

logger = logging.getLogger(__name__)

_PAUSE_SECONDS = 2.0
_failed_at = -math.inf


class _ToPrimary(redis.Connection):
    """A connection with REDIS_URL's options, whoever makes it, that never stays on a replica."""

    def __init__(self, **callers: Any) -> None:
        ours = {name: value for name, value in settings.REDIS.items() if name != "tls"}
        super().__init__(**callers | ours, redis_connect_func=_ToPrimary._log_in)
        self._opened_at = 0.0

    def _log_in(self) -> None:
        """Refuse a replica, by a write that changes nothing: a hosted Redis may bar `ROLE`."""
        self._opened_at = time.monotonic()
        try:
            self.on_connect_check_health(check_health=False)
            self.send_command("DEL", "turnlog:writable", check_health=False)
            self.read_response()
        except redis.ResponseError as error:
            raise redis.ConnectionError(str(error)) from error

    def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        """After any failure, connect again: a primary that became a replica has dropped nobody."""
        if self._opened_at < _failed_at:
            self.disconnect()
        super().send_packed_command(command, check_health)


class _ToPrimaryOverTls(_ToPrimary, redis.SSLConnection):
    """The same, for `rediss://`."""


def connection_class() -> type[redis.Connection]:
    return _ToPrimaryOverTls if settings.REDIS["tls"] else _ToPrimary


@cache
def client() -> redis.Redis:
    pool = redis.ConnectionPool(connection_class(), protocol=settings.REDIS.get("protocol"))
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
    except (redis.RedisError, KombuError, OSError) as error:
        logger.warning(
            "Redis is away (%s: %.200s); going on without it", type(error).__name__, error
        )
        _failed_at = time.monotonic()
        return None


def answers() -> bool:
    """Whether Redis answers. The embedded stack's broker is in memory, and always does."""
    return not settings.REDIS_URL or bool(attempt(client().ping))
