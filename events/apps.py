"""The Django app, and the list of what features write with each commit."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate

from events.storage.triggers import install_after_migrate


class EventsConfig(AppConfig):
    name = "events"

    def ready(self) -> None:
        from events.engine import outbox  # These need the models, which need this app.
        from events.ratings import results
        from events.storage import projections

        projections.REGISTERED += [results.PROJECTION, outbox.PROJECTION]
        post_migrate.connect(install_after_migrate, sender=self)
