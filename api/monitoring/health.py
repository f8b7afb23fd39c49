"""Is the process alive, and can it serve?"""

import msgspec
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from events.clocks import heartbeat
from events.log import times
from events.runtime import broker


class Alive(msgspec.Struct):
    alive: bool


class Ready(msgspec.Struct):
    """Moves need only the database, so only it decides the status."""

    database: bool
    broker: bool
    clock: bool


class AliveView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> Response:
        return Response(Alive(alive=True))


class ReadyView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> Response:
        ticked = heartbeat.last(heartbeat.CLOCK) or 0
        ticking = times.now() - ticked <= heartbeat.OUTAGE_AFTER
        return Response(Ready(database=True, broker=broker.answers(), clock=ticking))
