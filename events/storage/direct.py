"""Statements on the action's path, sent straight to the driver of Django's connection."""

import threading
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any

import msgspec
from django.conf import settings
from django.db import OperationalError, connections, transaction
from django.db.backends.signals import connection_created
from django.dispatch import receiver

AMONG = "= ANY (ARRAY (SELECT json_array_elements_text(%s::json)))"
"""Follows a column, and takes `among(values)`: one statement, however many values there are."""
AMONG_BYTES = "= ANY (ARRAY (SELECT decode(json_array_elements_text(%s::json), 'hex')))"
"""The same for a binary column. The values are given in hex."""
AMONG_NUMBERS = "= ANY (ARRAY (SELECT json_array_elements_text(%s::json)::bigint))"

Query = tuple[str, Sequence[Any]]
"""A statement and its parameters."""

_ROWS_AT_ONCE = 100


class _WriterQueue:
    """While another process keeps SQLite's lock, one thread waits for it and the rest give up."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._locked_out = False

    @contextmanager
    def turn(self) -> Iterator[None]:
        while not self._lock.acquire(timeout=0.02):
            if self._locked_out:
                raise OperationalError("database is locked")
        try:
            yield
            self._locked_out = False
        except BaseException as error:
            self._locked_out = getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_BUSY"
            raise
        finally:
            self._lock.release()


_sqlite_writers = _WriterQueue()


@cache
def on_postgresql() -> bool:
    return connections["default"].vendor == "postgresql"


def fetch(statement: str, params: Sequence[Any] = ()) -> list[Any]:
    """Run a statement written with `%s`, and return its rows, if it has any."""
    database = _connected()
    with database.wrap_database_errors:
        if on_postgresql():
            cursor = database.direct_cursor
            cursor.execute(statement, params, prepare=settings.PREPARE_STATEMENTS, binary=True)
            return cursor.fetchall() if cursor.pgresult.nfields else []
        rows: list[Any] = database.connection.execute(_for_sqlite(statement), params).fetchall()
        return rows


def fetch_together(*queries: Query) -> list[list[Any]]:
    """The rows of each query, for one round trip. On PostgreSQL they share a transaction."""
    if len(queries) == 1 or not on_postgresql():
        return [fetch(*query) for query in queries]
    database = _connected()
    with database.wrap_database_errors:
        cursors = [type(database.direct_cursor)(database.connection) for _ in queries]
        with database.connection.pipeline():
            for cursor, query in zip(cursors, queries, strict=True):
                cursor.execute(*query, prepare=settings.PREPARE_STATEMENTS, binary=True)
        return [cursor.fetchall() if cursor.pgresult.nfields else [] for cursor in cursors]


def stream(statement: str, params: Sequence[Any]) -> Generator[Any]:
    """A query's rows as PostgreSQL makes them. The connection serves nothing else meanwhile."""
    database = _connected()
    with database.wrap_database_errors:
        yield from database.direct_cursor.stream(statement, params, binary=True)


def write(statement: str, params: Sequence[Any]) -> list[Any]:
    """`fetch` for one statement that writes. On PostgreSQL it needs no transaction around it."""
    return write_together((statement, params))[0]


def write_together(*queries: Query) -> list[list[Any]]:
    """Run these in one transaction, for one round trip."""
    with nullcontext() if on_postgresql() else writing():
        return fetch_together(*queries)


def among(values: Iterable[str | int]) -> str:
    return msgspec.json.encode(list(values)).decode()


def insert(into: str, rows: Sequence[Sequence[Any]], then: str = "") -> None:
    """`into` is the statement up to its VALUES, and `then` what follows them."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        places = ", ".join([f"({', '.join(['%s'] * len(some[0]))})"] * len(some))
        fetch(f"{into} VALUES {places} {then}", [value for row in some for value in row])


@contextmanager
def writing() -> Iterator[None]:
    """A transaction. On SQLite our threads queue for it, where they would poll and sleep."""
    if on_postgresql():
        with transaction.atomic():
            yield
    else:
        with _sqlite_writers.turn(), transaction.atomic():
            yield


def lock(name: str) -> None:
    """Inside `writing`: wait for, and keep until it ends, the one lock of this name."""
    if on_postgresql():
        fetch("SELECT pg_advisory_xact_lock(hashtext(%s))", (f"turnlog.{name}",))


def let_others_write() -> None:
    """Between the transactions of a long job: on SQLite they would starve a running server's."""
    if not on_postgresql():
        time.sleep(0.002)


def _connected() -> Any:
    database: Any = connections["default"]
    database.close_if_health_check_failed()
    if database.connection is None:
        database.ensure_connection()
    return database


@receiver(connection_created)
def _add_functions(connection: Any, **_: Any) -> None:
    """SQLite has `unhex` only from 3.41."""
    if connection.vendor == "sqlite":
        connection.connection.create_function("unhex", 1, bytes.fromhex, deterministic=True)


@cache
def _for_sqlite(statement: str) -> str:
    statement = statement.replace(AMONG_BYTES, "IN (SELECT unhex(value) FROM json_each(%s))")
    for each in (AMONG, AMONG_NUMBERS):
        statement = statement.replace(each, "IN (SELECT value FROM json_each(%s))")
    statement = statement.replace("string_agg(", "group_concat(")
    return statement.replace("%s", "?").replace("FOR UPDATE SKIP LOCKED", "")
