"""The harness's own way into the database, which uses none of the product's code."""

import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import psycopg

from tests.faults.records import Event

ERRORS = (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction, sqlite3.OperationalError)


def connect(site):
    """A connection to the primary, in autocommit, for a `with`."""
    if site.postgres:
        options = {"connect_timeout": 2, "target_session_attrs": "read-write"}
        return closing(psycopg.connect(site.env["DATABASE_URL"], autocommit=True, **options))
    path = Path(site.env["TURNLOG_DATA_DIR"]) / "turnlog.sqlite3"
    return closing(sqlite3.connect(path, isolation_level=None, timeout=10))


def empty_projections(site):
    catalogue = "(SELECT tablename AS name FROM pg_tables) t"
    if not site.postgres:
        catalogue = "(SELECT name FROM sqlite_master WHERE type = 'table')"
    with connect(site) as connection:
        tables = connection.execute(f"SELECT name FROM {catalogue} WHERE name LIKE 'projected%'")
        for (table,) in tables.fetchall():
            connection.execute(f"DELETE FROM {table}")


def read_log(site):
    """Every match's events, straight from the table."""
    log = {}
    with connect(site) as connection:
        rows = connection.execute('SELECT "match", body, hash FROM log_event ORDER BY "match", seq')
        for match_id, body, hash_ in rows:
            event = msgspec.json.decode(body, type=Event)
            event.hash = bytes(hash_).hex()
            log.setdefault(match_id, []).append(event)
    return log


def read_chat(site):
    """By match, each line's id, seat and text."""
    chat = {}
    with connect(site) as connection:
        rows = connection.execute('SELECT "match", id, seat, text FROM chat_line ORDER BY id')
        for match_id, *line in rows:
            chat.setdefault(match_id, []).append(tuple(line))
    return chat


def read_signatures(site):
    with connect(site) as connection:
        rows = connection.execute('SELECT "match", seq, signature FROM log_signature')
        return {(match_id, seq): signature for match_id, seq, signature in rows}
