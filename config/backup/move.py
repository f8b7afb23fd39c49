"""Copying an embedded database into PostgreSQL, table by table and row by row."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import Error, connection, transaction

from events.storage import triggers


def copy_into_postgresql(path: Path) -> None:
    """Replace every table's rows, in one transaction. Both databases must be fully migrated."""
    every = apps.get_models(include_auto_created=True)
    models = [model for model in every if model._meta.managed and not model._meta.proxy]
    quote = connection.ops.quote_name
    tables = ", ".join(quote(model._meta.db_table) for model in models)
    table = "the tables"
    try:
        with (
            closing(sqlite3.connect(path)) as source,
            transaction.atomic(),
            connection.cursor() as cursor,
            connection.wrap_database_errors,
        ):
            cursor.execute("DROP TRIGGER log_append_only ON log_event")
            cursor.execute(f"TRUNCATE {tables}")
            triggers.install(connection)
            for model in models:
                table = quote(model._meta.db_table)
                fields = model._meta.local_concrete_fields
                columns = ", ".join(quote(str(field.column)) for field in fields)
                with cursor.cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in source.execute(f"SELECT {columns} FROM {table}"):
                        copy.write_row(row)
            table = "the tables"
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
            cursor.execute(f"ANALYZE {tables}")
    except (Error, sqlite3.Error) as error:
        raise CommandError(f"nothing was restored: can't copy {table}: {error}") from None
