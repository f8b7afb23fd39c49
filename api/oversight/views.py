"""The routes with which an operator looks into a match, halts it or cancels it."""

from collections.abc import Callable

from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from api.matches import shapes
from api.matches.playing import MatchWriter
from events.audit.report import audit
from events.engine.results import Committed
from events.limits import rates
from events.match.access import Caller
from events.oversight import operations


class _OperationView(MatchWriter):
    operation: Callable[[str, Caller], Committed]

    def post(self, request: Request, match_id: str) -> Response:
        self.signed_in()
        self.body(shapes.Nothing)
        return Response(self.show(self.operation(match_id, self.caller())))


class InspectView(_OperationView):
    operation = staticmethod(operations.inspect)


class PauseView(_OperationView):
    operation = staticmethod(operations.pause)


class ResumeView(_OperationView):
    operation = staticmethod(operations.resume)


class VoidView(_OperationView):
    operation = staticmethod(operations.void)


class AuditView(Endpoint):
    def get(self, request: Request, match_id: str) -> Response:
        with rates.replaying(self.signed_in().id):
            return Response(audit(match_id, self.caller(), self.lang))
