"""Connections that follow the primary, and don't wait for ever on one that has fallen silent.

A frozen or unreachable PostgreSQL closes nothing, and no setting of its own can end the wait. A
slow statement looks just the same, so a probe on a new connection tells the two apart.

A primary that is made read-only closes nothing either, and goes on answering with stale rows. It
announces the change with its next answer, which is then thrown away, so asking costs no round trip.
"""

import contextlib
import threading
import time
from collections.abc import Generator
from typing import Any, Self

import psycopg
from psycopg.errors import ConnectionTimeout, ReadOnlySqlTransaction

from config.postgresql.primary import primary

SUSPECT_AFTER = 0.5
AWAY_AFTER = 2.0
"""Seconds that a probe may go unanswered. It is also the shortest timeout for connecting."""

_READ_ONLY = b"default_transaction_read_only"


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
        """Start a probe, unless one is running. The database counts as silent until it ends."""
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


class _Connection(psycopg.Connection[Any]):
    """A connection that closes itself when its host turns read-only, or is waited for too long."""

    _parameters: dict[str, Any]
    _generation: int | None = None
    """None until the host is known to take writes."""
    _announced: bytes | None = None
    """Its read-only setting then. Only a change counts, as a pooler may greet with an old value."""

    @classmethod
    def to_primary(cls, parameters: dict[str, Any]) -> Self:
        """A connection to the first host that takes writes. A command makes do with any host.

        libpq's `target_session_attrs` would believe a pooler's greeting, so each host is asked.
        """
        errors: list[psycopg.OperationalError] = []
        read_only = []
        for candidate in primary.candidates(parameters):
            try:
                connection = cls._to_host(candidate, parameters)
                if connection._takes_writes():
                    primary.found(candidate)
                    connection._generation = primary.generation
                    connection._announced = connection.pgconn.parameter_status(_READ_ONLY)
                    return connection
                host = f"{connection.info.host}:{connection.info.port}"
                errors.append(psycopg.OperationalError(f"{host} is read-only"))
                read_only.append(candidate)
                connection.close()
            except psycopg.OperationalError as error:
                errors.append(error)
        if read_only and not watch.longest_wait:
            return cls._to_host(read_only[0], parameters)
        silent = any(isinstance(error, ConnectionTimeout | Silence) for error in errors)
        causes = "; ".join(str(error).partition("\n")[0] for error in errors)
        raise (ConnectionTimeout if silent else psycopg.OperationalError)(causes)

    @classmethod
    def _to_host(cls, candidate: dict[str, Any], parameters: dict[str, Any]) -> Self:
        connection = cls.connect(**candidate, autocommit=True)
        connection._parameters = parameters
        return connection

    def _takes_writes(self) -> bool:
        return self.execute("SHOW transaction_read_only").fetchone() == ("off",)

    @property
    def outdated(self) -> bool:
        """Whether there has been a switchover since it was opened."""
        return self._generation is not None and self._generation != primary.generation

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        """psycopg calls this for every exchange with the server."""
        try:
            if watch.longest_wait:
                gen = self._timed(gen, watch.longest_wait)
            result = super().wait(gen, *args, **kwargs)
            if self._generation is not None and self._turned_read_only():
                raise ReadOnlySqlTransaction("the database has become read-only")
            return result
        except Silence:
            self.close()
            raise
        except psycopg.InternalError as error:
            if isinstance(error, ReadOnlySqlTransaction):
                if self._generation is not None:
                    primary.lost(self._generation)
            elif not self.closed:  # It is closed if it was ended for idling in a transaction.
                raise
            self.close()
            raise psycopg.OperationalError(str(error)) from error

    def _turned_read_only(self) -> bool:
        return self.pgconn.parameter_status(_READ_ONLY) == b"on" != self._announced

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
        """Raise `Silence` to stop waiting."""
        if waited > longest:
            raise Silence(f"a statement took more than {longest} s")


class _Probe(_Connection):
    """A connection for one quick question about the database."""

    @classmethod
    def is_answered(cls, parameters: dict[str, Any]) -> bool:
        """Whether the database answers. A refusal is an answer too: it keeps nobody waiting."""
        try:
            cls.to_primary(parameters).close()
        except psycopg.Error as error:
            return not isinstance(error, ConnectionTimeout)
        return True

    def _still_waiting(self, waited: float, longest: float) -> None:
        super()._still_waiting(waited, AWAY_AFTER)


class WatchedConnection(_Connection):
    """Django's connection. While the database is known to be silent, it gives up at once."""

    @classmethod
    def open(cls, **parameters: Any) -> Self:
        watch.require_answering()
        started = time.monotonic()
        try:
            return cls.to_primary(parameters)
        except ConnectionTimeout:
            watch.suspect(parameters, since=started)
            raise

    def _still_waiting(self, waited: float, longest: float) -> None:
        watch.require_answering()
        if self.outdated:
            raise Silence("the database has moved to another host")
        if waited > SUSPECT_AFTER:
            watch.suspect(self._parameters, since=time.monotonic())
        if waited > longest:
            self._cancel()
        super()._still_waiting(waited, longest)

    def _cancel(self) -> None:
        """End the statement, or a backend that waits for a lock would outlive its connection.

        A commit that waits for a synchronous standby is left to wait: cancelled, it would show
        readers rows that a promotion loses.
        """
        with contextlib.suppress(psycopg.Error):
            with contextlib.closing(_Probe.to_primary(self._parameters)) as probe:
                waits = dict(probe.execute("SELECT pid, wait_event FROM pg_stat_activity"))
            pid = self.info.backend_pid  # Behind a pooler it is made up, and any may be ours.
            if "SyncRep" not in ([waits[pid]] if pid in waits else waits.values()):
                self.cancel_safe(timeout=SUSPECT_AFTER)
