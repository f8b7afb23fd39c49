"""Getting the database ready, safely when several processes start at once."""

import fcntl
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.db.migrations.executor import MigrationExecutor

from config.backup import schema
from events.clocks import time_of_day
from events.storage import triggers

_MIGRATION_LOCK = 0x7475726E
_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING and MATERIALIZED."""

MOVED = "moved-to-postgresql"
"""A file of this name in the data directory retires the SQLite database beside it."""


def sqlite_file() -> Path:
    """The embedded database's path, unless it is retired or this Python's SQLite is too old."""
    import sqlite3  # A Python that only uses PostgreSQL may have been built without it.

    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CommandError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Turnlog needs 3.35 or later: "
            "use a newer Python or system, or set DATABASE_URL"
        )
    if (note := settings.DATA_DIR / MOVED).exists():
        raise CommandError(
            f"this installation has moved to PostgreSQL: set DATABASE_URL, or remove {note} "
            "to use its old SQLite database"
        )
    return Path(connection.settings_dict["NAME"])


def prepare(*, create: bool = True) -> None:
    """Migrate. Without `create`, a missing embedded database is an error, not a new one."""
    if connection.vendor == "sqlite":
        path = sqlite_file()
        if not create and not path.exists():
            raise CommandError(
                f"there is no database at {path}: run this where the server runs, "
                "or set TURNLOG_DATA_DIR or DATABASE_URL"
            )
        try:
            settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():  # Closing a file that SQLite has open would drop its locks.
                path.touch(mode=0o600)
        except OSError as error:
            raise CommandError(f"can't write to TURNLOG_DATA_DIR: {error}") from None
    try:
        require_utf8()
        with _migration_lock():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", verbosity=0, skip_checks=True)
            triggers.install(connection)
        time_of_day.keeper.check()
    except Error as error:
        raise unusable(error) from None


def prepare_aloud(*, create: bool) -> None:
    """As `prepare`, but say so if that starts a database: it may be the wrong folder."""
    if create and connection.vendor == "sqlite" and not sqlite_file().exists():
        print(f"Starting a new database at {sqlite_file()}.")
    prepare(create=create)


def unusable(error: Error) -> CommandError:
    """The database's error, as one line for the operator."""
    wrapped = isinstance(error, MigrationSchemaMissing)  # Its text quotes several lines of another.
    cause = str(error.__context__ if wrapped else error).partition("\n")[0]
    if "permission denied" in cause or "must be owner" in cause:
        cause += ". DATABASE_URL's user should own the database, its schema and Turnlog's tables"
    return CommandError(f"can't use the database: {cause}")


def require_utf8() -> None:
    """Refuse a new PostgreSQL database that can't hold every name. One in use gets a warning."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
    if encoding == "UTF8":
        return
    cause = f"the database's encoding is {encoding}, and players' names need UTF8"
    remedy = "`createdb --encoding=UTF8 --locale=C --template=template0`"
    if not schema.applied_migrations():
        raise CommandError(f"{cause}: make another with {remedy}")
    print(f"turnlog: {cause}: back it up, and restore into one from {remedy}", file=sys.stderr)


def bound_waits(seconds: float) -> None:
    """From now on this process gives up on a silent PostgreSQL, and on a statement this long."""
    if connection.vendor == "postgresql":
        from config.postgresql.connection import watch  # SQLite needs no psycopg.

        watch.longest_wait = seconds


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Wait until no other process is migrating, and keep the others waiting."""
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / "migrate.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    # A transaction's lock, on a connection of its own: behind a pooler, a session's would leak.
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        cursor.execute("BEGIN")
        while True:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            if cursor.fetchone() == (True,):
                break
            time.sleep(0.05)
        yield
