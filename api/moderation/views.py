"""The routes of a report and of a sanction."""

from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from api.players.views import Sanction
from events.log import ids, times
from events.moderation import reports, sanctions
from games.kit import Strict

Id = Annotated[str, Meta(pattern=rf"^{ids.PATTERN}$(?!\n)")]


class NewReport(Strict):
    player: Id
    reason: Annotated[str, Meta(min_length=1, max_length=reports.LONGEST_REASON)]
    match: Id | None = None
    """Where it happened. If you sat there, operators can then read its chat."""


class Report(msgspec.Struct):
    id: str
    player: str
    match: str | None
    reason: str | None
    created_at: str


class NewSanction(Strict):
    kind: sanctions.Kind
    reason: Annotated[str, Meta(min_length=1, max_length=sanctions.LONGEST_REASON)]
    """The player reads it."""
    until: Annotated[datetime, Meta(tz=True)] | None = None
    """With none, it lasts until it is lifted."""


class ReportsView(Endpoint):
    def post(self, request: Request) -> Response:
        self.signed_in()
        asked, key = self.body(NewReport), self.idempotency_key()
        filed = reports.file(self.caller(), asked.player, asked.match, asked.reason, key)
        since = times.spell(filed.created_at)
        return Response(Report(filed.id, filed.player_id, filed.match, filed.reason, since), 201)


class SanctionsView(Endpoint):
    def post(self, request: Request, player_id: str) -> Response:
        operator = self.operator()
        asked, key = self.body(NewSanction), self.idempotency_key()
        until = round(asked.until.timestamp() * times.SECOND) if asked.until else None
        given = sanctions.give(operator.id, player_id, asked.kind, asked.reason, until, key)
        return Response(Sanction.of(given), 201)


class SanctionView(Endpoint):
    def delete(self, request: Request, player_id: str, sanction_id: str) -> Response:
        sanctions.lift(self.operator().id, player_id, sanction_id)
        return Response(status=204)
