"""Trusting an identity provider, and keeping up with its keys."""

import logging
import threading
from concurrent.futures import Future
from pathlib import Path

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import F
from django.db.models.functions import Greatest

from events.applications import key_sets
from events.applications.models import App, Provider
from events.log import times
from events.match.refusal import Refusal
from events.storage import direct
from games.kit import Catalog, Json

_ = Catalog(__file__)

logger = logging.getLogger(__name__)

FRESH_FOR = 300 * times.SECOND
READINGS_AT_ONCE, BETWEEN_READINGS = 3, 10 * times.SECOND
"""Over all servers: so many in a row, and from then on one in this time."""

_readings: dict[str, Future[None]] = {}
"""Those under way in this process, by app."""
_starting = threading.Lock()


def trust(app: App, issuer: str, audience: str, source: str, keys: list[Json]) -> None:
    """Set the app's provider, in place of any earlier one. `keys` were just read from `source`."""
    source = source if key_sets.is_url(source) else str(Path(source).absolute())
    named = {"issuer": issuer, "audience": audience}
    with direct.writing():
        direct.lock("apps")
        if other := Provider.objects.filter(**named).exclude(app=app).first():
            why = _("that issuer and audience belong to the app {name}", name=other.app.name)
            raise Refusal("forbidden", why)
        Provider(
            app.id, source=source, keys=keys, checked_at=times.now(), clear_at=0, **named
        ).save()


def forget(app: App) -> None:
    Provider.objects.filter(app=app).delete()


def is_stale(provider: Provider) -> bool:
    return provider.checked_at + FRESH_FOR <= times.now()


def read_again(provider: Provider) -> Future[None] | None:
    """The reading of its keys that is under way, on a thread of its own. None if it is too soon."""
    with _starting:
        if reading := _readings.get(provider.app_id):
            return reading
        if not _spend_a_reading(provider):
            return None
        reading = _readings[provider.app_id] = Future()
        reading.set_running_or_notify_cancel()  # So that no one who waits can cancel it for all.
    threading.Thread(target=_read, args=(provider,), name="provider", daemon=True).start()
    return reading


def _spend_a_reading(provider: Provider) -> bool:
    """Count a reading of its keys against `READINGS_AT_ONCE`. False if none is left."""
    now = times.now()
    latest = now + (READINGS_AT_ONCE - 1) * BETWEEN_READINGS
    if provider.clear_at > latest:
        return False
    with direct.writing():
        row = Provider.objects.filter(app=provider.app_id, clear_at__lte=latest)
        return bool(row.update(clear_at=Greatest(F("clear_at"), now) + BETWEEN_READINGS))


def _read(provider: Provider) -> None:
    """Read and store the provider's keys. The old ones stay only if no key set can be read."""
    try:
        found = {}
        try:
            keys, left_out = key_sets.read(provider.source)
            found["keys"] = keys
            if not keys:
                reasons = " ".join(left_out)
                logger.warning("%s has no usable key for its JWTs. %s", provider.issuer, reasons)
        except key_sets.Unreadable as why:
            logger.warning("the keys of %s could not be read: %s", provider.issuer, why)
        with direct.writing():
            row = Provider.objects.filter(app=provider.app_id, source=provider.source)
            row.update(checked_at=times.now(), **found)
    except DatabaseError as error:
        logger.warning("the database is away (%s)", type(error).__name__)
    finally:
        _readings.pop(provider.app_id).set_result(None)
        connection.close()
