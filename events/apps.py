"""The Django app, and the list of what features do with each commit and each account."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate

from events.storage.triggers import install_after_migrate


class EventsConfig(AppConfig):
    name = "events"

    def ready(self) -> None:
        from events.applications import suspensions  # These need the models, which need this app.
        from events.chat import lines
        from events.disputes import complaints
        from events.engine import outbox
        from events.feed import notices
        from events.forks.projections import PROJECTION as FORKS
        from events.lobby import admission, labels
        from events.lobby.projections import PROJECTIONS as LOBBY
        from events.moderation import erasure, sanctions
        from events.players import accounts, lookalikes
        from events.push import subscriptions
        from events.ratings import results
        from events.signatures.stored import PROJECTION as SIGNATURES
        from events.storage import projections

        projections.REGISTERED += [results.PROJECTION, outbox.PROJECTION, SIGNATURES, FORKS, *LOBBY]
        accounts.erasers += [complaints.erase, lines.erase, erasure.erase, admission.erase]
        accounts.erasers += [labels.erase, suspensions.keep, subscriptions.erase]
        accounts.name_checks += [sanctions.require_name_allowed]
        lookalikes.bars += [sanctions.barred_names]
        outbox.writers += [notices.of_change]
        accounts.erasers += [notices.player_erased]
        complaints.ruling_listeners += [notices.dispute_ruled]
        post_migrate.connect(install_after_migrate, sender=self)
