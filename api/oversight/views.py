"""The routes with which an operator looks into a match, halts it or cancels it."""

import contextlib
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from api.matches.playing import MatchWriter
from events.audit.report import audit
from events.engine import loading
from events.engine.results import Committed
from events.limits import rates
from events.match.access import Caller
from events.match.without_rules import WithoutRules
from events.oversight import operations
from games.kit import Strict


class Operating(Strict):
    seen: Annotated[int, Meta(ge=1)] | None = None
    """The match's `seq` as you saw it: refused if its status or standings have changed since."""


class _OperationView(MatchWriter):
    operation: Callable[[str, Caller, int | None], Committed]

    def post(self, request: Request, match_id: str) -> Response:
        return Response(self.show(self.operate(match_id)))

    def operate(self, match_id: str) -> Committed:
        self.signed_in()
        return self.operation(match_id, self.caller(), self.body(Operating).seen)


class InspectView(_OperationView):
    operation = staticmethod(operations.inspect)


class PauseView(_OperationView):
    operation = staticmethod(operations.pause)


class ResumeView(_OperationView):
    operation = staticmethod(operations.resume)


class VoidView(_OperationView):
    operation = staticmethod(operations.void)

    def post(self, request: Request, match_id: str) -> Response:
        """It is void even if its rules can't show it."""
        voided = self.operate(match_id)
        if not isinstance(voided.match.game, WithoutRules):
            with contextlib.suppress(loading.Stuck), loading.flagging(match_id):
                return Response(self.show(voided))
        return Response(status=204)


class AuditView(Endpoint):
    def get(self, request: Request, match_id: str) -> Response:
        with rates.replaying(self.signed_in().id):
            return Response(audit(match_id, self.caller(), self.lang))
