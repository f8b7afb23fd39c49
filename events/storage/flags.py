"""Matches that raise: each is flagged for the operators, and tried again less and less often."""

import logging

from django.db.models import Exists, OuterRef, QuerySet

from events.log import times
from events.storage import history
from events.storage.models import Flag, MatchRow

logger = logging.getLogger(__name__)

LONGEST_BACKOFF = 300 * times.SECOND


def raise_flag(match_id: str, error: Exception) -> int:
    """Record the failure, and say when to try the match again."""
    logger.error("match %s raised", match_id, exc_info=error)
    now, seq = times.now(), history.last_seq(match_id)
    before = Flag.objects.filter(match=match_id, seq=seq).first()
    flag = Flag(
        match=match_id,
        seq=seq,
        error=type(error).__name__,  # Its message may hold a hidden card: that stays in the logs.
        failures=before.failures + 1 if before else 1,
        first_at=before.first_at if before else now,
        last_at=now,
    )
    changing = ["seq", "error", "failures", "first_at", "last_at"]
    Flag.objects.bulk_create(
        [flag], update_conflicts=True, unique_fields=["match"], update_fields=changing
    )
    return now + min(times.SECOND << min(flag.failures, 20), LONGEST_BACKOFF)


def flagged() -> QuerySet[Flag]:
    """The matches that raised and have not moved since, the latest first."""
    moved = MatchRow.objects.filter(id=OuterRef("match"), seq__gt=OuterRef("seq"))
    return Flag.objects.exclude(Exists(moved)).order_by("-last_at")
