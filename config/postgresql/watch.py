"""Connections that don't wait for ever on a database which has fallen silent.

A frozen or unreachable PostgreSQL closes nothing, and no setting of its own can end the wait. A
slow statement looks just the same, so a probe on a new connection tells the two apart.
"""

import contextlib
import threading
import time
from collections.abc import Generator
from typing import Any, Self

import psycopg
from psycopg.errors import ConnectionTimeout, ReadOnlySqlTransaction

SUSPECT_AFTER = 0.5
AWAY_AFTER = 2.0
"""Seconds that a probe may go unanswered. It is also the shortest timeout for connecting."""


class Silence(psycopg.OperationalError):
    """We stopped waiting. The statement may have committed, or may yet."""


class Watch:
    """What this process knows of the database's silence."""

    def __init__(self) -> None:
        self.longest_wait: float | None = None
        """For any one statement. With None, as in a command or a migration, nothing is watched."""
        self._silent_since: float | None = None
        self._probing = threading.Lock()

    def require_answering(self) -> None:
        since = self._silent_since
        if since is not None and time.monotonic() - since >= AWAY_AFTER:
            raise Silence("the database is not answering")

    def suspect(self, parameters: dict[str, Any], since: float) -> None:
        if self.longest_wait and self._probing.acquire(blocking=False):
            self._silent_since = since
            threading.Thread(
                target=self._probe, args=(parameters,), name="probe", daemon=True
            ).start()

    def _probe(self, parameters: dict[str, Any]) -> None:
        try:
            while not _Probe.is_answered(parameters):
                pass
        finally:
            self._silent_since = None
            time.sleep(SUSPECT_AFTER)
            self._probing.release()


watch = Watch()


class _Bounded(psycopg.Connection[Any]):
    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            if watch.longest_wait:
                gen = self._timed(gen, watch.longest_wait)
            return super().wait(gen, *args, **kwargs)
        except Silence:
            self.close()
            raise
        except psycopg.InternalError as error:
            # The session was ended for idling in a transaction, or a failover left it on a standby.
            if not (self.closed or isinstance(error, ReadOnlySqlTransaction)):
                raise
            self.close()
            raise psycopg.OperationalError(str(error)) from error

    def _timed(self, steps: Generator[Any, Any, Any], longest: float) -> Generator[Any, Any, Any]:
        """psycopg resumes `steps` ten times a second, with nothing ready if nothing has come."""
        started = time.monotonic()
        try:
            state = next(steps)
            while True:
                if not (ready := (yield state)):
                    self._still_waiting(time.monotonic() - started, longest)
                state = steps.send(ready)
        except StopIteration as done:
            return done.value

    def _still_waiting(self, waited: float, longest: float) -> None:
        if waited > longest:
            # Or a backend that waits for a lock would outlive its connection.
            with contextlib.suppress(psycopg.Error):
                self.cancel_safe(timeout=SUSPECT_AFTER)
            raise Silence(f"a statement took more than {longest} s")


class _Probe(_Bounded):
    @classmethod
    def is_answered(cls, parameters: dict[str, Any]) -> bool:
        """A refusal is an answer too: it keeps nobody waiting."""
        try:
            with cls.connect(**parameters) as connection:
                connection.autocommit = True
                connection.execute("SELECT 1")  # A pooler accepts connections by itself.
        except psycopg.Error as error:
            return not isinstance(error, ConnectionTimeout | Silence)
        return True


class WatchedConnection(_Bounded):
    _parameters: dict[str, Any]

    @classmethod
    def open(cls, **parameters: Any) -> Self:
        watch.require_answering()
        started = time.monotonic()
        try:
            connection = cls.connect(**parameters)
        except ConnectionTimeout:
            watch.suspect(parameters, since=started)
            raise
        connection._parameters = parameters
        return connection

    def _still_waiting(self, waited: float, longest: float) -> None:
        watch.require_answering()
        if waited > SUSPECT_AFTER:
            watch.suspect(self._parameters, since=time.monotonic())
        super()._still_waiting(waited, longest)
