"""Copying the SQLite database, and checking one that is to be restored or replaced."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError

from config.backup import schema
from config.backup.archive import BadArchive

_TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"


def dump(source: Path, copy: Path) -> list[str]:
    """One moment of the database, while servers write on. Gives its migrations."""
    if not source.exists():
        raise CommandError(
            f"there is no database at {source}: run this where the server runs, "
            "or set TURNLOG_DATA_DIR or DATABASE_URL"
        )
    copy.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as out:
            live.backup(out)  # In one step, so that no write makes it start again.
            out.execute("PRAGMA journal_mode=DELETE")
            if (schema.LEFT_EMPTY,) in out.execute(_TABLES).fetchall():
                out.executescript(f"DELETE FROM {schema.LEFT_EMPTY}")
            return _inspect(out)
    except sqlite3.Error as error:
        raise CommandError(f"can't back up {source}: {error}") from None


def bring_up_to_date(path: Path) -> None:
    """Check and migrate an unpacked database, before anything is replaced by it."""
    try:
        with closing(sqlite3.connect(path)) as unpacked:
            applied = _inspect(unpacked)
    except sqlite3.Error as error:
        raise BadArchive(f"holds a database that can't be used: {error}") from None
    if set(applied) == schema.known_migrations():
        return
    # A process of its own, so that migrations see this file as the one database that there is.
    there = {"TURNLOG_DATA_DIR": str(path.parent), "DATABASE_URL": "", "REDIS_URL": ""}
    done = subprocess.run(
        [sys.executable, "-P", "-c", "from config.command import main; main()", "migrate"],
        env=os.environ | there,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise BadArchive(f"holds a database that can't be migrated: {cause}")


def survey(path: Path) -> tuple[bool, bool]:
    """Whether a process has the database open, and whether it holds anything."""
    if not path.exists():
        return False, False
    try:
        with closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)) as present:
            present.execute("PRAGMA locking_mode=EXCLUSIVE")  # Even an idle connection bars it.
            present.execute("BEGIN EXCLUSIVE")
            tables = {name for (name,) in present.execute(_TABLES)} - schema.BOOKKEEPING
            return False, any(
                present.execute(f'SELECT 1 FROM "{table}" LIMIT 1').fetchone() for table in tables
            )
    except sqlite3.Error as error:  # One that is damaged is the very one to be replaced.
        return error.sqlite_errorname.startswith("SQLITE_BUSY"), True


def _inspect(database: sqlite3.Connection) -> list[str]:
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({' '.join(verdict.split())})")
    return [name for (name,) in database.execute(schema.APPLIED)]
