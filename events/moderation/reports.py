"""A player's report of another, and the operators' queue of them."""

from django.db.models import Exists, OuterRef, QuerySet

from events.chat import lines
from events.disputes.models import Dispute
from events.engine import loading
from events.limits import rates
from events.log import times
from events.log.ids import new_id
from events.match import access
from events.match.access import Caller
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.moderation.models import Report
from events.players import accounts, keyed_writes
from events.storage import direct
from events.storage.changes import IdempotencyKey
from events.storage.models import SeatRow
from events.texts import checks
from games.kit import Catalog

_ = Catalog(__file__)

LONGEST_REASON = 2000
MOST_OPEN = 10
"""From one player about one other."""


def file(
    caller: Caller, player: str, match_id: str | None, reason: str, key: IdempotencyKey | None
) -> Report:
    """Put a report in the queue. The player whom it is about is not told.

    One that repeats an open report word for word is that report.
    """
    reporter = caller.player
    assert reporter is not None
    checks.required("reason", reason, LONGEST_REASON)
    if player == reporter:
        raise invalid("player", _("you can't report yourself"))

    def write() -> str:
        accounts.find(player)
        if match_id is not None:
            _require_present(player, match_id, caller)
        waiting = Report.objects.filter(reporter=reporter, player_id=player, closed_at=None)
        if same := waiting.filter(match=match_id, reason=reason).first():
            return same.id
        if waiting.count() >= MOST_OPEN:
            raise Refusal(
                "rate_limited",
                _(
                    "You have {most} open reports about this player. An operator will read them.",
                    most=MOST_OPEN,
                ),
                retry_after=3600,
            )
        return Report.objects.create(
            id=new_id(),
            player_id=player,
            reporter=reporter,
            match=match_id,
            reason=reason,
            created_at=times.now(),
        ).id

    report = Report.objects.filter(
        id=keyed_writes.once(reporter, key, rates.REPORTS, write)
    ).first()
    if report is None:  # It went with the account that it was about.
        raise accounts.no_such_player()
    return report


def visible(operator: str) -> QuerySet[Report]:
    """All but those about the operator, and those from a match in which they have a seat."""
    seated = SeatRow.objects.filter(match=OuterRef("match"), player=operator)
    return Report.objects.filter(~Exists(seated)).exclude(player_id=operator)


def get(report_id: str, operator: str) -> Report:
    report = visible(operator).select_related("player").filter(id=report_id).first()
    if report is None:
        raise Refusal("not_found", _("There is no such report."))
    return report


def close(report: Report, operator: str) -> None:
    """Take it out of the queue. Of two operators who do, the first is recorded."""
    with direct.writing():
        still_open = Report.objects.filter(id=report.id, closed_at=None)
        still_open.update(closed_at=times.now(), closed_by=operator)


def close_with_repeats(report: Report, operator: str) -> None:
    """Close it, and its author's other reports about the same player and match."""
    alike = Report.objects.filter(
        reporter=report.reporter, player_id=report.player_id, match=report.match, closed_at=None
    )
    with direct.writing():
        alike.update(closed_at=times.now(), closed_by=operator)


def chat_is_open_to_operators(match_id: str) -> bool:
    """Whether someone at the table has filed a dispute or a report. An outsider's opens nothing."""
    reporters = Report.objects.filter(match=match_id).values_list("reporter", flat=True)
    return Dispute.objects.filter(match=match_id).exists() or lines.took_part(reporters, match_id)


def require_chat_open_to_operators(match_id: str) -> None:
    if not chat_is_open_to_operators(match_id):
        raise Refusal(
            "forbidden",
            _("An operator reads a table's chat only after a report or a dispute from that table."),
        )


def _require_present(player: str, match_id: str, caller: Caller) -> None:
    found = loading.load(match_id)
    access.require_visible(found.match, found.listing, caller)
    if player != found.listing.creator and not lines.took_part([player], match_id):
        raise invalid(
            "match",
            _("that player has no seat in this match"),
        )
