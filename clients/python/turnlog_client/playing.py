"""What a seat does in a live match."""

from turnlog_client.connection import Connection, given, path, random_hex
from turnlog_client.types import Acted, Action, Match


class Playing(Connection):
    def act(self, match: Match, action: Action, *, key: str | None = None) -> Acted:
        """Answers the prompt of `match`, and no later one. However often sent, it counts once."""
        if match["prompt"] is None:
            raise ValueError("act() takes a Match that has a prompt")
        body = {"action": action, "prompt": match["prompt"]["id"]}
        route = path("/matches/{}/actions", match["id"])
        return self.request("POST", route, body=body, key=key or random_hex())

    def undo(self, match: Match) -> Match:
        """Takes back the action that `can_undo` names, and no later one."""
        if match["can_undo"] is None:
            raise ValueError("undo() takes a Match whose can_undo is set")
        return self._change(match["id"], "undo", seq=match["can_undo"])

    def resign(self, id: str) -> Match:
        return self._change(id, "resign")

    def reclaim(self, id: str) -> Match:
        """Takes the seat back from the autopilot."""
        return self._change(id, "reclaim")

    def _change(self, id: str, what: str, **body: object) -> Match:
        """A write to a match that is safe to repeat."""
        route = path("/matches/{}/{}", id, what)
        return self.request("POST", route, body=given(body), repeatable=True)
