"""The installation that a run is aimed at: its own processes, on loopback."""

import sqlite3
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import msgspec
import psycopg

from tests.faults.records import Event
from tests.support.servers import Postgres, wait_until
from tests.support.site import Site, Worker

DATABASE_ERRORS = (psycopg.OperationalError, sqlite3.OperationalError)

_WORKER_IS_UP = "worker is running"


def sabotaged(how):
    """The arguments of a `Site` whose `turnlog` is broken in this way, if in any."""
    program = [sys.executable, str(Path(__file__).with_name("sabotage.py"))]
    return {"program": program, "SABOTAGE": how} if how else {}


@contextmanager
def installation(folder, full, sabotage=None):
    """Two servers and two workers on a durable PostgreSQL, or the embedded stack's one process."""
    with ExitStack() as cleanup:
        postgres = None
        if full:
            postgres = Postgres(durable=True)
            cleanup.callback(postgres.remove)
            postgres.start()
        site = cleanup.enter_context(Site(folder, postgres, checked=False, **sabotaged(sabotage)))
        for _ in range(2 if full else 0):
            site.add_worker()
        for _ in range(2 if full else 1):
            site.add_server()
        for worker in site.workers:
            wait_until(lambda worker=worker: _WORKER_IS_UP in worker.output(), 60, "a worker")
        yield site


def revive(process, seconds=120):
    """Start it as a supervisor would: again, for as long as it finds its database away."""
    until = time.monotonic() + seconds
    while True:
        starts = process.output().count(_WORKER_IS_UP)

        def settled(starts=starts):
            up = process.output().count(_WORKER_IS_UP) > starts
            return up or process.process.poll() is not None

        try:
            process.start()
            if isinstance(process, Worker):
                wait_until(settled, seconds, "a worker")
            assert process.process.poll() is None, process.output()[-2000:]
        except AssertionError:
            if process.process.poll() is None or time.monotonic() > until:
                raise
            time.sleep(0.2)
        else:
            return


@contextmanager
def database(site):
    """A connection of the harness's own, in autocommit."""
    if site.postgres:
        connection = psycopg.connect(site.env["DATABASE_URL"], autocommit=True, connect_timeout=2)
    else:
        path = Path(site.env["TURNLOG_DATA_DIR"]) / "turnlog.sqlite3"
        connection = sqlite3.connect(path, isolation_level=None, timeout=10)
    with closing(connection):
        yield connection


def empty_projections(site):
    catalogue = "(SELECT tablename AS name FROM pg_tables) t"
    if not site.postgres:
        catalogue = "(SELECT name FROM sqlite_master WHERE type = 'table')"
    with database(site) as connection:
        tables = connection.execute(f"SELECT name FROM {catalogue} WHERE name LIKE 'projected%'")
        for (table,) in tables.fetchall():
            connection.execute(f"DELETE FROM {table}")


def read_log(site):
    """Every match's events, straight from the table."""
    log = {}
    with database(site) as connection:
        rows = connection.execute('SELECT "match", body, hash FROM log_event ORDER BY "match", seq')
        for match_id, body, hash_ in rows:
            event = msgspec.json.decode(body, type=Event)
            event.hash = bytes(hash_).hex()
            log.setdefault(match_id, []).append(event)
    return log
