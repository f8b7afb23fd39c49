"""Players who sign, written from docs/log.md with none of the server's code."""

import json
import random

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.support.people import Person, any_action, ok


class SeatKey:
    def __init__(self, seed=None):
        make = Ed25519PrivateKey
        self._key = make.from_private_bytes(seed) if seed else make.generate()
        self.public = self._key.public_key().public_bytes_raw().hex()

    def move(self, match_id, seat, prompt, action):
        """`prompt` has an `id` and a `hash`."""
        named = {"prompt": prompt["id"], "hash": prompt["hash"], "action": action}
        return self._sign("move", match=match_id, seat=seat, **named)

    def undo(self, match_id, seat, event):
        return self._sign("undo", match=match_id, seat=seat, seq=event["seq"], hash=event["hash"])

    def resignation(self, match_id, seat, first):
        return self._sign("resign", match=match_id, seat=seat, seq=1, hash=first["hash"])

    def _sign(self, kind, **named):
        text = json.dumps(named, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        return self._key.sign(f"turnlog/1 {kind}{text}".encode()).hex()


class SigningPerson(Person):
    """With one key for every seat, which a real player should not do."""

    def __init__(self, person):
        super().__init__(person.http, person.id, person.name, person.token)
        self.key = SeatKey()

    def move(self, match_id, rng=None):
        match = self.match(match_id)
        if (prompt := match["prompt"]) is None:
            return None
        action = any_action(prompt, rng or random.Random(prompt["id"]))
        signature = self.key.move(match_id, match["you"], prompt, action)
        return ok(self.act(match_id, action, prompt=prompt["id"], signature=signature))

    def undo(self, match_id):
        match = self.match(match_id)
        undone = self.events(match_id)[match["can_undo"] - 1]
        signature = self.key.undo(match_id, match["you"], undone)
        return ok(self.post(f"/matches/{match_id}/undo", seq=undone["seq"], signature=signature))

    def resign(self, match_id):
        seat, first = self.match(match_id)["you"], self.events(match_id)[0]
        signature = self.key.resignation(match_id, seat, first)
        return ok(self.post(f"/matches/{match_id}/resign", signature=signature))


def signed_table(server, seats=2, game="faraway", players=None, **terms):
    """A match that has started, and its signing players in seat order."""
    players = players or [
        SigningPerson(server.player()) for _ in range(seats - terms.get("bots", 0))
    ]
    match = players[0].create(game=game, seats=seats, join=False, **terms)
    for player in players:
        ok(player.post(f"/matches/{match['id']}/join", entropy=player.key.public))
    return match["id"], players
