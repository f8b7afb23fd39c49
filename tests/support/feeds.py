"""An app's matches, and a reader of its feed."""

from tests.support.apps import path_of
from tests.support.people import ok


class Reader:
    """It keeps its cursor."""

    def __init__(self, app, cursor=""):
        self.app, self.cursor = app, cursor

    def ask(self, **query):
        return self.app.get("/feed", after=self.cursor, **query)

    def read(self, **query):
        page = ok(self.ask(**query))
        self.cursor = page["cursor"]
        return page["results"]


def hosted_match(app, bots=0, **terms):
    """A match of two seats that has started, and its players."""
    players = [app.player(f"member {seat}") for seat in range(2 - bots)]
    return app.create(players=[each.id for each in players], bots=bots, **terms)["id"], players


def cause_notice(app):
    """The shortest way to one notice: a `player.erased`, whose player this gives."""
    player = ok(app.put("passing through"))["id"]
    ok(app.request("DELETE", path_of("passing through")))
    return player
