"""The Django app."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate

from events.storage.triggers import install_after_migrate


class EventsConfig(AppConfig):
    name = "events"

    def ready(self) -> None:
        post_migrate.connect(install_after_migrate, sender=self)
