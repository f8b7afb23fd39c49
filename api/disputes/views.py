"""The routes of a dispute: filing it, following it and ruling on it."""

from typing import Annotated, cast, get_args

import msgspec
from django.db.models import Q
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import paging
from api.http.endpoint import Endpoint
from api.matches.shapes import PlayerNamed
from events.disputes import complaints
from events.disputes.complaints import LONGEST_TEXT, Finding, Remedy, Status
from events.disputes.models import Dispute
from events.limits import rates
from events.log import times
from events.log.receipts import Receipt
from events.oversight.amending import Amendment
from events.players import accounts, keyed_writes, names
from games.kit import Strict


class NewDispute(Strict):
    seq: Annotated[int, Meta(ge=1)]
    """The event that is disputed."""
    reason: Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]
    receipt: Receipt | None = None
    """One that the player kept. The operator sees it checked against the log."""


class NewRuling(Strict):
    outcome: Finding
    remedy: Remedy = "none"
    note: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    """The player reads it. It stays outside the log."""
    standings: list[Amendment] | None = None
    """With the remedy `amend`: one for each seat."""
    seen: Annotated[int, Meta(ge=1)] | None = None
    """The match's `seq` as you saw it: refused if its status or standings have changed since."""

    def ruling(self) -> complaints.Ruling:
        return complaints.Ruling(self.outcome, self.remedy, self.note, self.standings, self.seen)


class DisputeShown(msgspec.Struct):
    id: str
    status: Status
    match: str
    seq: int
    seat: int
    player: PlayerNamed
    reason: str | None
    """Null once the player's account is erased."""
    has_receipt: bool
    """The receipt may hold a hidden move, so it is shown in the match's audit alone."""
    created_at: str
    remedy: Remedy | None
    """Null, like all that follows, until the ruling."""
    remedy_seq: int | None
    """The event that voided or amended the match."""
    note: str | None
    operator: str | None
    ruled_at: str | None


def shown(dispute: Dispute) -> DisputeShown:
    return DisputeShown(
        id=dispute.id,
        status=cast(Status, dispute.status),
        match=dispute.match,
        seq=dispute.seq,
        seat=dispute.seat,
        player=PlayerNamed.of(dispute.player, names.look_up([dispute.player])[dispute.player]),
        reason=dispute.reason,
        has_receipt=dispute.receipt is not None,
        created_at=times.spell(dispute.created_at),
        remedy=cast(Remedy | None, dispute.remedy),
        remedy_seq=dispute.remedy_seq,
        note=dispute.note,
        operator=dispute.operator,
        ruled_at=times.spell_or_none(dispute.ruled_at),
    )


class MatchDisputesView(Endpoint):
    def post(self, request: Request, match_id: str) -> Response:
        account = self.signed_in()
        asked = self.body(NewDispute)

        def file() -> str:
            return complaints.file(
                match_id, self.caller(), asked.seq, asked.reason, asked.receipt
            ).id

        filed = keyed_writes.once(account.id, self.idempotency_key(), rates.DISPUTES, file)
        dispute = complaints.get(filed, self.caller())
        return Response(shown(dispute), 201, headers={"Location": f"/api/v1/disputes/{dispute.id}"})


class DisputesView(Endpoint):
    def get(self, request: Request) -> Response:
        self.signed_in()
        rows = complaints.visible(self.caller()).order_by("-created_at", "-id")
        if status := self.choice("status", get_args(Status)):
            rows = rows.filter(status=status)
        if match_id := self.text("match"):
            rows = rows.filter(match=match_id)
        if before := paging.position(self):
            at, last = before
            rows = rows.filter(Q(created_at__lt=at) | Q(created_at=at, id__lt=last))
        size = paging.page_size(self, default=50, most=100)
        found = list(rows[: size + 1])
        names.look_up({dispute.player for dispute in found})
        following = paging.next_link(self, found, size, lambda row: (row.created_at, row.id))
        return Response(paging.Page([shown(dispute) for dispute in found[:size]], following))


class DisputeView(Endpoint):
    def get(self, request: Request, dispute_id: str) -> Response:
        self.signed_in()
        return Response(shown(complaints.get(dispute_id, self.caller())))


class RulingView(Endpoint):
    def post(self, request: Request, dispute_id: str) -> Response:
        account = self.operator()
        asked = self.body(NewRuling)
        with accounts.writing_as(account.id):
            dispute = complaints.rule(dispute_id, self.caller(), asked.ruling())
        return Response(shown(dispute))


class PreviewView(Endpoint):
    def post(self, request: Request, dispute_id: str) -> Response:
        account = self.operator()
        asked = self.body(NewRuling)
        with rates.replaying(account.id):
            return Response(complaints.effect_of(dispute_id, self.caller(), asked.ruling()))
