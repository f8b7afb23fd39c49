"""Emptying the test database after each test, for less than Django's own way costs."""

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import TransactionTestCase

from events.storage import triggers


def empty_tables():
    """Past the log's triggers. On tables this small, TRUNCATE would take ten times as long."""
    deletions = [f'DELETE FROM "{model._meta.db_table}"' for model in apps.get_models()]
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            for statement in ("DROP TRIGGER IF EXISTS log_no_delete", *deletions):
                cursor.execute(statement)
        else:
            cursor.execute("; ".join(["SET LOCAL session_replication_role = replica", *deletions]))
        triggers.install(connection)


@pytest.fixture(scope="session", autouse=True)
def quick_flush():
    """A sound connection is kept, as a server's is: a new one has PostgreSQL read its catalogs."""

    def tear_down(_):
        if connection.connection and not connection.is_usable():
            connection.close()
        empty_tables()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", tear_down)
        patch.setattr(TransactionTestCase, "_should_reload_connections", lambda _: False)
        yield
