"""What a seat does in a live match."""

from turnlog_client.connection import given, path, random_hex
from turnlog_client.signing import Signing
from turnlog_client.types import Acted, Action, Match


class Playing(Signing):
    def act(self, match: Match, action: Action, *, key: str | None = None) -> Acted:
        """Answers the prompt of `match`, and no later one. However often sent, it counts once."""
        if match["prompt"] is None:
            raise ValueError("act() takes a Match that has a prompt")
        signature = self._sign_move(match, dict(action))
        body = given({"action": action, "prompt": match["prompt"]["id"], "signature": signature})
        route = path("/matches/{}/actions", match["id"])
        return self.request("POST", route, body=body, key=key or random_hex())

    def undo(self, match: Match) -> Match:
        """Takes back the action that `can_undo` names, and no later one."""
        if match["can_undo"] is None:
            raise ValueError("undo() takes a Match whose can_undo is set")
        signature = self._sign_event("undo", match, match["can_undo"])
        return self._change(match["id"], "undo", seq=match["can_undo"], signature=signature)

    def resign(self, id: str) -> Match:
        if self._keys is None:
            return self._change(id, "resign")
        match = self.request("GET", path("/matches/{}", id))
        return self._change(id, "resign", signature=self._sign_event("resign", match, 1))

    def reclaim(self, id: str) -> Match:
        """Takes the seat back from the autopilot."""
        return self._change(id, "reclaim")

    def _change(self, id: str, what: str, **body: object) -> Match:
        """A write to a match that is safe to repeat."""
        route = path("/matches/{}/{}", id, what)
        return self.request("POST", route, body=given(body), repeatable=True)
