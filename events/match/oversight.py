"""An operator's commands. Each leaves a public event, and none can change an earlier one."""

from events.match.batch import Batch
from events.match.invalid import invalid
from events.match.records import (
    MatchAmended,
    MatchInspected,
    MatchPaused,
    MatchResumed,
    MatchVoided,
)
from events.match.refusal import Refusal, require_status
from games.kit import Catalog, Standing

_ = Catalog(__file__)

ERASURE = "erasure"
"""The `operator` of the void that ends a match of bots when its host's account is erased."""

MAX_INSPECTORS = 1000
"""Each inspection searches the earlier ones, and verifying must stay linear in any log."""


def inspect(batch: Batch, operator: str) -> None:
    """Once a match is over nothing is hidden, so there is nothing to record."""
    if not batch.match.over and operator not in batch.match.inspectors:
        if len(batch.match.inspectors) >= MAX_INSPECTORS:
            raise Refusal("forbidden", _("Too many operators have inspected this match."))
        batch.record(MatchInspected(operator))


def pause(batch: Batch, operator: str) -> None:
    require_status(batch.match, "playing")
    batch.record(MatchPaused(operator))


def resume(batch: Batch, operator: str) -> None:
    require_status(batch.match, "paused")
    batch.record(MatchResumed(operator))


def void(batch: Batch, operator: str, dispute: str | None = None) -> None:
    require_status(batch.match, "open", "playing", "paused", "scoring", "finished")
    batch.record(MatchVoided(operator, dispute))


def amend(batch: Batch, operator: str, dispute: str | None, standings: list[Standing]) -> None:
    require_status(batch.match, "finished")
    seats = len(batch.match.seats)
    if sorted(standing.seat for standing in standings) != list(range(seats)):
        raise invalid("standings", _("give each seat from 0 to {last} once", last=seats - 1))
    ranks = [standing.rank for standing in standings]
    if min(ranks) != 1 or max(ranks) > seats:
        raise invalid(
            "standings", _("ranks go from 1 to at most {seats}, and someone is first", seats=seats)
        )
    batch.record(MatchAmended(operator, dispute, sorted(standings, key=lambda s: s.seat)))
