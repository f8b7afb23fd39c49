"""Triggers that keep the log append-only. They stop accidents; the chain catches intent."""

from typing import Any

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper

_REFUSAL = "the log is append-only"
_ABORT = f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"

_SQLITE = {
    "log_no_update": f"BEFORE UPDATE ON log_event {_ABORT}",
    "log_no_delete": f"BEFORE DELETE ON log_event {_ABORT}",
    # INSERT OR REPLACE removes a row without firing the delete trigger.
    "log_no_replace": f"""BEFORE INSERT ON log_event WHEN EXISTS
        (SELECT 1 FROM log_event WHERE "match" = NEW."match" AND seq = NEW.seq) {_ABORT}""",
}
_POSTGRESQL = (
    f"""CREATE OR REPLACE FUNCTION log_refuse() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_REFUSAL}'; END $$""",
    """CREATE TRIGGER log_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log_event
        FOR EACH STATEMENT EXECUTE FUNCTION log_refuse()""",
)


def install(connection: BaseDatabaseWrapper) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            for name, definition in _SQLITE.items():
                cursor.execute(f"CREATE TRIGGER IF NOT EXISTS {name} {definition}")
            return
        # Creating it again would lock the log against the servers that are already running.
        cursor.execute(
            "SELECT 1 FROM pg_trigger "
            "WHERE tgname = 'log_append_only' AND tgrelid = 'log_event'::regclass"
        )
        if not cursor.fetchone():
            for statement in _POSTGRESQL:
                cursor.execute(statement)


def install_after_migrate(using: str, **_: Any) -> None:
    """Not a migration, because SQLite drops a table's triggers when a migration remakes it."""
    if "log_event" in connections[using].introspection.table_names():
        install(connections[using])
