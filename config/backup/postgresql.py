"""Dumping and loading PostgreSQL, with its own programs."""

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO

from django.core.management import CommandError
from django.db import connection

from config.backup import schema
from config.backup.archive import BadArchive
from events.clocks import heartbeat
from events.clocks.models import Heartbeat
from events.log import times

_WATCH_SECONDS = 1.5 * heartbeat.EVERY / times.SECOND
_SETTING = re.compile(rb"SET (\w+) = ")


def dump(copy: Path) -> list[str]:
    """One moment of Turnlog's tables, while servers write on. Gives their migrations."""
    migrations = schema.applied_migrations()
    if not migrations:
        raise CommandError("the database that DATABASE_URL names has no tables of Turnlog's")
    if later := schema.from_a_later_release(migrations):
        raise CommandError(f"the database has the migration {later}: back it up with its release")
    copy.touch(mode=0o600)
    tables = [f'--table="{table}"' for table in schema.tables()]
    tables.append(f"--exclude-table-data={schema.LEFT_EMPTY}")
    _run("pg_dump", "--format=custom", "--compress=0", f"--file={copy}", *tables, connect=True)
    return migrations


def contents(unpacked: Path) -> list[str]:
    """The dump's entries. A dump that this host's `pg_restore` can't read is refused."""
    try:
        return _run("pg_restore", "--list", str(unpacked)).splitlines()
    except CommandError as error:
        if "unsupported version" not in str(error):
            raise
    raise BadArchive(
        f"was dumped by a later PostgreSQL than {_run('pg_restore', '--version').strip()}: "
        "put a newer pg_restore and psql on the PATH"
    )


def load(unpacked: Path) -> None:
    """Drop Turnlog's tables and make the dump's, in one transaction."""
    # The triggers' function is in no table's dump. Getting the database ready makes both.
    wanted = unpacked.with_suffix(".list")
    wanted.write_text("".join(f"{e}\n" for e in contents(unpacked) if " TRIGGER " not in e))
    as_sql = [_program("pg_restore"), "--no-owner", "--no-acl", "--no-tablespaces", "--file=-"]
    as_sql += [f"--use-list={wanted}", str(unpacked)]
    tables = ", ".join(map(connection.ops.quote_name, schema.tables()))
    begin = "BEGIN;\n" + (f"DROP TABLE {tables};\n" if tables else "")
    target, environment = _target()
    with tempfile.TemporaryFile("w+", errors="replace") as errors:
        psql = subprocess.Popen(
            [_program("psql"), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", *target],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=environment,
        )
        whole = False
        with contextlib.suppress(BrokenPipeError), psql:
            assert psql.stdin is not None
            psql.stdin.write(begin.encode())
            with subprocess.Popen(as_sql, stdout=subprocess.PIPE, stderr=errors) as pg_restore:
                assert pg_restore.stdout is not None
                _copy_script(pg_restore.stdout, psql.stdin)
            if not pg_restore.returncode:  # Only a dump that was read to its end is committed.
                psql.stdin.write(b"COMMIT;\n")
                whole = True
        if psql.wait() or not whole:
            errors.seek(0)
            raise CommandError(f"nothing was restored: {errors.read(2000).strip()}")


def _copy_script(script: IO[bytes], psql: IO[bytes]) -> None:
    """Pass it on, less the opening settings that only a later server than ours would know."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_settings")
        known = {name.encode() for (name,) in cursor.fetchall()}
    for line in script:
        if not (setting := _SETTING.match(line)) or setting[1] in known:
            psql.write(line)
        if line.startswith(b"-- Name: "):  # The first entry. Rows come later, and are left alone.
            break
    shutil.copyfileobj(script, psql)


def survey() -> tuple[bool, bool]:
    """Whether a server or a worker is using the database, and whether it holds anything."""
    if later := schema.from_a_later_release(schema.applied_migrations()):
        raise CommandError(
            f"the database has the migration {later}, of a later release, whose tables this one "
            "can't know: restore into a new database"
        )
    tables = schema.tables()
    holds = False
    with connection.cursor() as cursor:
        for table in set(tables) - schema.BOOKKEEPING:
            cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
            holds = holds or bool(cursor.fetchone())
    return Heartbeat._meta.db_table in tables and _beating(), holds


def _beating() -> bool:
    """Whether a heartbeat changes. It is watched, since another host's clock may be off."""

    def beats() -> set[tuple[str, int]]:
        with connection.cursor() as cursor:  # The columns of 1.0.0 have other names.
            cursor.execute("SELECT * FROM heartbeat")
            return set(cursor.fetchall())

    first, until = beats(), time.monotonic() + _WATCH_SECONDS
    while first and time.monotonic() < until:
        time.sleep(0.1)
        if beats() != first:
            return True
    return False


def _run(name: str, *arguments: str, connect: bool = False) -> str:
    target, environment = _target() if connect else ([], None)
    done = subprocess.run(
        [_program(name), *arguments, *target],
        env=environment,
        capture_output=True,
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise CommandError(done.stderr.strip() or f"{name} ended with status {done.returncode}")
    return done.stdout


def _target() -> tuple[list[str], dict[str, str]]:
    """Arguments and an environment that reach the very host that this process is connected to.

    The password goes in the environment: any user can read a command line.
    """
    from psycopg.conninfo import make_conninfo
    from psycopg.pq import Conninfo

    if connection.settings_dict["POOLED"]:
        raise CommandError(
            "DATABASE_URL has pgbouncer=true: point this command at PostgreSQL itself, since "
            "pg_dump and psql would leave their settings on the pooler's connections"
        )
    understood = {option.keyword.decode() for option in Conninfo.get_defaults()}
    connection.ensure_connection()
    info = connection.connection.info
    given = connection.get_connection_params()
    given |= {"host": info.host, "hostaddr": info.hostaddr or None, "port": info.port}
    given = {name: value for name, value in given.items() if name in understood}
    environment = dict(os.environ)
    if password := given.pop("password", None):
        environment["PGPASSWORD"] = password
    return ["--no-password", f"--dbname={make_conninfo(**given)}"], environment


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise CommandError(
        f"{name} is not on the PATH: install the client programs of your PostgreSQL's version "
        "(on Debian, postgresql-client)"
    )
