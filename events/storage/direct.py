"""Statements on the action's path, sent straight to the driver of Django's connection."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from django.conf import settings
from django.db import connections, transaction

_sqlite_writer = threading.RLock()


@cache
def on_postgresql() -> bool:
    return connections["default"].vendor == "postgresql"


def fetch(statement: str, params: Sequence[Any] = ()) -> list[Any]:
    """Run a statement written with `%s`, and return its rows, if it has any."""
    database: Any = connections["default"]
    database.close_if_health_check_failed()
    if database.connection is None:
        database.ensure_connection()
    with database.wrap_database_errors:
        if on_postgresql():
            cursor = database.direct_cursor
            cursor.execute(statement, params, prepare=settings.PREPARE_STATEMENTS, binary=True)
            return cursor.fetchall() if cursor.pgresult.nfields else []
        rows: list[Any] = database.connection.execute(_for_sqlite(statement), params).fetchall()
        return rows


@contextmanager
def writing() -> Iterator[None]:
    """A transaction. On SQLite our threads queue for it, where they would poll and sleep."""
    if on_postgresql():
        with transaction.atomic():
            yield
    else:
        with _sqlite_writer, transaction.atomic():
            yield


@cache
def _for_sqlite(statement: str) -> str:
    return statement.replace("%s", "?").replace("FOR UPDATE SKIP LOCKED", "")
