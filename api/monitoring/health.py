"""Is the process alive, and can it serve?"""

import msgspec
from django.db import OperationalError
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from events.clocks import heartbeat, stand_in
from events.log import times
from events.runtime import broker
from events.storage import direct

_WRITABLE = """
    SELECT current_setting('transaction_read_only') = 'off'
    AND has_table_privilege('log_event', 'INSERT')
"""


class Alive(msgspec.Struct):
    alive: bool


class Ready(msgspec.Struct):
    """Moves need only the database, so only it decides the status."""

    database: bool
    broker: bool
    clock: bool
    standing_in: bool
    """No worker works, so this server plays timeouts and bots, and scores matches."""


class AliveView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> Response:
        return Response(Alive(alive=True))


class ReadyView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> Response:
        if direct.on_postgresql() and not direct.fetch(_WRITABLE)[0][0]:
            raise OperationalError("the database takes no writes")
        ticked = heartbeat.last(heartbeat.CLOCK) or 0
        ready = Ready(
            database=True,
            broker=broker.answers(),
            clock=times.now() - ticked <= heartbeat.OUTAGE_AFTER,
            standing_in=stand_in.active.is_set(),
        )
        return Response(ready)
