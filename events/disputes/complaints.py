"""A player's complaint about an event, and an operator's ruling on it.

What people write here stays outside the log, so that it can be erased.
"""

from collections.abc import Callable, Sequence
from typing import Literal

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet

from events.disputes.models import Dispute
from events.engine import hints, loading
from events.log import times
from events.log.ids import new_id
from events.log.receipts import Receipt
from events.match import access
from events.match.access import Caller
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.oversight import operations, preview, staleness
from events.oversight.amending import Amendment
from events.storage import direct
from events.storage.models import ListingRow, SeatRow
from events.texts import checks, erased_name
from games.kit import Catalog
from games.kit.documents import canonical

_ = Catalog(__file__)

Status = Literal["open", "upheld", "rejected"]
Finding = Literal["upheld", "rejected"]
Remedy = Literal["none", "void", "amend"]

LONGEST_TEXT = 2000
LONGEST_RECEIPT = 4096
MOST_OPEN = 10
"""For each player in each match."""
NEWS_LASTS = 7 * times.DAY


class Ruling(msgspec.Struct, frozen=True):
    """What an operator decides."""

    outcome: Finding
    remedy: Remedy = "none"
    note: str = ""
    standings: Sequence[Amendment] | None = None
    seen: int | None = None
    """The match's `seq` when they decided."""


ruling_listeners: list[Callable[[Dispute], None]] = []
"""Told of each ruling, inside its transaction."""


def file(
    match_id: str, caller: Caller, seq: int, reason: str, receipt: Receipt | None = None
) -> Dispute:
    """The receipt is kept whether or not it holds: that is for the operator to see."""
    loaded = loading.load_or_outline(match_id)
    seat = access.require_seat(loaded.match, loaded.listing, caller)
    assert caller.player is not None
    if not 1 <= seq <= (last := loaded.match.seq):
        raise invalid("seq", _("this match has events 1 to {last}", last=last))
    if not reason.strip():
        raise invalid("reason", _("say what went wrong"))
    brought = None if receipt is None else canonical(receipt).decode()
    if brought and len(brought) > LONGEST_RECEIPT:
        raise invalid("receipt", _("no receipt is that long"))
    dispute = Dispute(
        id=new_id(),
        match=match_id,
        seq=seq,
        seat=seat,
        player=caller.player,
        reason=checks.bounded("reason", reason, LONGEST_TEXT),
        receipt=brought,
        created_at=times.now(),
    )
    with direct.writing():
        ListingRow.objects.select_for_update().get(match=match_id)  # Count one at a time.
        waiting = Dispute.objects.filter(match=match_id, player=caller.player, status="open")
        if waiting.count() >= MOST_OPEN:
            raise Refusal(
                "rate_limited",
                _(
                    "You have {most_open} open disputes in this match. Wait for a ruling.",
                    most_open=MOST_OPEN,
                ),
                retry_after=3600,
            )
        dispute.save(force_insert=True)
    return dispute


def visible(caller: Caller) -> QuerySet[Dispute]:
    """One's own. An operator also sees all others, but for those of a match that they play in."""
    own = Q(player=caller.player)
    if not caller.operator:
        return Dispute.objects.filter(own)
    seated = SeatRow.objects.filter(match=OuterRef("match"), player=caller.player)
    return Dispute.objects.filter(own | ~Exists(seated))


def get(dispute_id: str, caller: Caller) -> Dispute:
    dispute = visible(caller).filter(id=dispute_id).first()
    if dispute is None:
        raise _no_such_dispute()
    return dispute


def rule(dispute_id: str, caller: Caller, ruling: Ruling) -> Dispute:
    """The ruling and its remedy commit together. Of two operators who race, one is refused."""
    with direct.writing():
        dispute, remedy = _checked(Dispute.objects.select_for_update(), dispute_id, caller, ruling)
        if remedy:
            dispute.remedy_seq = operations.run(remedy).match.seq
        dispute.status, dispute.remedy = ruling.outcome, ruling.remedy
        dispute.operator, dispute.ruled_at = caller.player, times.now()
        dispute.save(force_update=True)
        for listener in ruling_listeners:
            listener(dispute)
        hints.send("inbox", [dispute.player])
    return dispute


def effect_of(dispute_id: str, caller: Caller, ruling: Ruling) -> preview.RulingEffect:
    """What `rule` would do now, or the refusal that it would give. It writes nothing."""
    dispute, remedy = _checked(Dispute.objects.all(), dispute_id, caller, ruling)
    return preview.effect(dispute.match, remedy)


def ruled_lately(players: list[str]) -> QuerySet[Dispute]:
    """These players' disputes that were ruled on within `NEWS_LASTS`."""
    return Dispute.objects.filter(player__in=players, ruled_at__gt=times.now() - NEWS_LASTS)


def erase(player: str, name: str) -> None:
    """Drop all that a person wrote, and strike their name from what others wrote beside them.

    Call it in the transaction that deletes the account.
    """
    played = SeatRow.objects.filter(player=player).values("match")
    theirs = Dispute.objects.filter(Q(player=player) | Q(operator=player)).values("match")
    Dispute.objects.filter(player=player).update(reason=None, receipt=None)
    Dispute.objects.filter(operator=player).update(note=None)
    concerned = Dispute.objects.filter(Q(match__in=played) | Q(match__in=theirs))
    for field in ("reason", "note"):
        erased_name.strike(name, concerned, field)


def _checked(
    rows: QuerySet[Dispute], dispute_id: str, caller: Caller, ruling: Ruling
) -> tuple[Dispute, operations.Void | operations.Amend | None]:
    """The dispute, with the note but unsaved, and the command of the remedy."""
    if not caller.operator:
        raise access.operators_only()
    dispute = rows.filter(id=dispute_id).first()
    if dispute is None:
        raise _no_such_dispute()
    _require_judge(dispute, caller, ruling.seen)
    _require_coherent(ruling.outcome, ruling.remedy, ruling.standings)
    dispute.note = checks.bounded("note", ruling.note, LONGEST_TEXT)
    match_id, seen = dispute.match, ruling.seen
    if ruling.standings is not None:
        return dispute, operations.Amend(
            dispute.id, ruling.standings, caller=caller, seen=seen, match_id=match_id
        )
    if ruling.remedy == "void":
        return dispute, operations.Void(dispute.id, caller=caller, seen=seen, match_id=match_id)
    return dispute, None


def _require_judge(dispute: Dispute, caller: Caller, seen: int | None) -> None:
    loaded = loading.load_or_outline(dispute.match)
    if access.require_operator(loaded.match, loaded.listing, caller) == dispute.player:
        raise Refusal("forbidden", _("This dispute is yours: another operator must rule on it."))
    if dispute.status != "open":
        upheld = _("This dispute has already been upheld.")
        rejected = _("This dispute has already been rejected.")
        raise Refusal("wrong_status", upheld if dispute.status == "upheld" else rejected)
    staleness.require_unchanged(loaded.match, seen)


def _require_coherent(
    outcome: Finding, remedy: Remedy, standings: Sequence[Amendment] | None
) -> None:
    if outcome == "rejected" and remedy != "none":
        raise invalid("remedy", _("a rejected dispute has no remedy"))
    if (remedy == "amend") != (standings is not None):
        raise invalid("standings", _("give them with the remedy `amend`, and with no other"))


def _no_such_dispute() -> Refusal:
    return Refusal("not_found", _("There is no such dispute."))
