"""The tree's name. It changes whenever entries that were signed for may have been lost."""

import logging
import secrets

from events.storage import direct
from events.transparency.models import TreeOrigin

logger = logging.getLogger(__name__)

LOCK = "transparency"

_POSTGRESQL = """
    left(pg_walfile_name(pg_current_wal_lsn()), 8),
    current_setting('synchronous_standby_names') <> ''
        AND current_setting('synchronous_commit') NOT IN ('off', 'local')
"""


def replication_columns() -> str:
    """SQL for the present values of an origin's `timeline` and `synchronous`."""
    return _POSTGRESQL if direct.on_postgresql() else "'', false"


def settle() -> None:
    """In a transaction with `LOCK`: see that the tree has a name under which it is safe to sign.

    A promoted standby has every entry only if commits waited for it. Otherwise it may lack some,
    and would sign another tree of the same size.
    """
    [(timeline, synchronous)] = direct.fetch(f"SELECT {replication_columns()}")
    origin = TreeOrigin.objects.first() or TreeOrigin(name=_new_name(), timeline=timeline)
    if (origin.timeline, origin.synchronous) == (timeline, synchronous):
        return
    if origin.timeline != timeline and not origin.synchronous:
        origin.name = _new_name()
        logger.warning(
            "PostgreSQL was promoted or recovered with no synchronous standby: "
            "the transparency log goes on under the new origin %s",
            origin.name,
        )
    origin.timeline, origin.synchronous = timeline, synchronous
    origin.save()


def renew() -> str:
    """Go on with the same entries under a new name, and give it."""
    with direct.writing():
        direct.lock(LOCK)
        TreeOrigin.objects.all().delete()
        settle()
        return TreeOrigin.objects.get().name


def _new_name() -> str:
    return f"turnlog-{secrets.token_hex(8)}"
