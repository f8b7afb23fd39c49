"""Which migrations and tables this release knows, and which a database has."""

from collections.abc import Iterable

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader

APPLIED = "SELECT app || '.' || name FROM django_migrations ORDER BY 1"

BOOKKEEPING = {"django_migrations", "heartbeat", "outage", "receipt_key", "tlog_origin"}
"""Tables that fill up on a server which nobody has used."""

LEFT_EMPTY = "tlog_origin"
"""A backup has no row of this table. So however it is restored, its tree gets a new name."""


def known_migrations() -> set[str]:
    on_disk = MigrationLoader(None).disk_migrations
    replaced = [key for migration in on_disk.values() for key in migration.replaces]
    return {f"{app}.{name}" for app, name in (*on_disk, *replaced)}


def from_a_later_release(migrations: Iterable[str]) -> str | None:
    """One of these migrations that this release does not have, if there is any."""
    return min(set(migrations) - known_migrations(), default=None)


def applied_migrations() -> list[str]:
    if "django_migrations" not in connection.introspection.table_names():
        return []
    with connection.cursor() as cursor:
        cursor.execute(APPLIED)
        return [name for (name,) in cursor.fetchall()]


def tables() -> list[str]:
    """Turnlog's own, among those of the database, which may be an earlier release's."""
    loader = MigrationLoader(connection)
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    then = loader.project_state(applied).apps
    models = [*apps.get_models(include_auto_created=True), *then.get_models(True)]
    ours = {model._meta.db_table for model in models} | {"django_migrations"}
    return sorted(ours.intersection(connection.introspection.table_names()))
