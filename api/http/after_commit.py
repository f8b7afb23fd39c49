"""The response of a view that asks the engine for something."""

from collections.abc import Callable, Mapping
from http import HTTPStatus

from django.http import HttpResponse

from api.http import codec
from events.engine.commands import Command
from events.engine.results import Committed

Names = Mapping[str, str | None]
Show = Callable[[Committed, Names], object]


class AfterCommit(HttpResponse):
    """A command, and how to show its result. A group lane submits it, and then calls `fill`.

    `show` is given the names of the match's players. Unless the command was an action, they were
    read after the commit, and its creator's too.
    """

    def __init__(self, command: Command, show: Show, status: int = HTTPStatus.OK) -> None:
        super().__init__(content_type="application/json", status=status, charset="utf-8")
        self.command = command
        self._show = show

    def fill(self, committed: Committed, names: Names) -> None:
        self.content = codec.encode(self._show(committed, names))
        if self.status_code == HTTPStatus.CREATED:
            self["Location"] = f"/api/v1/matches/{committed.match.id}"
