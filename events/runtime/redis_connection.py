"""The kind of connection that Turnlog and Celery make to Redis."""

# mypy: allow-untyped-calls

import math
import time
from typing import Any

import redis
from django.conf import settings


class _ToPrimary(redis.Connection):
    """A connection with REDIS_URL's options, whoever makes it, that never stays on a replica."""

    stale_before = -math.inf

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
        if self._opened_at < _ToPrimary.stale_before:
            self.disconnect()
        super().send_packed_command(command, check_health)


class _ToPrimaryOverTls(_ToPrimary, redis.SSLConnection):
    """The same, for `rediss://`."""


def connection_class() -> type[redis.Connection]:
    return _ToPrimaryOverTls if settings.REDIS["tls"] else _ToPrimary


def renew_all() -> None:
    """Have each connection that is open now connect again before its next command."""
    _ToPrimary.stale_before = time.monotonic()
