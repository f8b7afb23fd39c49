"""The route of an app's feed."""

from typing import NamedTuple

from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from events.feed import reading

LONGEST_WAIT = 25

WAIT = "turnlog.wait"
"""Where the view leaves a `Wait` for the front, in the request's environ."""


class Wait(NamedTuple):
    """An empty answer, which the front holds back until the app has a notice past `position`."""

    app: str
    position: int
    seconds: int


class FeedView(Endpoint):
    def get(self, request: Request) -> Response:
        app, seconds = self.app().id, self.number("wait", most=LONGEST_WAIT)
        page = reading.read(
            app, self.text("after"), patient=bool(seconds) and WAIT not in self.meta
        )
        if seconds and not page.results:
            self.meta[WAIT] = Wait(app, reading.position_of(page.cursor), seconds)
        return Response(page, headers={"Cache-Control": "no-store"})
