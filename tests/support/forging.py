"""A dishonest server: it has the secret, the rules and its own key, and no player's."""

import copy
import json
import random

from events.log import times
from events.match import formats, play, seating, standings
from events.match.batch import Batch
from events.proof.exports import check_export, read_export
from games.kit.prompts import random_action
from tests.events.proof.logs import SERVER, reseal


class Forgery:
    """An export, kept up to event `until`, from where the server's own commands play on.

    `until` must be the last event of a command. `key` is the server's `Ed25519PrivateKey`.
    """

    def __init__(self, export, until, key=SERVER):
        self._log, self._key, self.rng = copy.deepcopy(export), key, random.Random(0)
        del self._log["events"][until:]
        signed = self._log.pop("signatures", {})
        self.signatures = {seq: text for seq, text in signed.items() if int(seq) <= until}
        self.match = check_export(read_export(self._log))[1].match
        self._now = times.parse(self._log["events"][-1]["at"])

    def do(self, command, *arguments):
        """Run a command of `events.match`, and give the `seq` of its first event."""
        batch = Batch(self.match, self._now)
        command(batch, *arguments)
        self._log["events"] += map(json.loads, batch.bodies)
        return batch.after + 1

    def play(self, seat, action):
        return self.do(play.act, seat, play.read_action(self.match.game, action))

    def play_another(self, seat, than):
        """A legal action other than this one."""
        real = play.read_action(self.match.game, than)
        choices = self.match.game.choices(self.match.table, seat)
        drawn = (random_action(choices, self.rng) for _ in range(1000))
        return self.do(play.act, seat, next(action for action in drawn if action != real))

    def resign(self, seat):
        return self.do(seating.resign, seat)

    def export(self):
        """Played out at random and scored, with its chain and receipt made again."""
        match = self.match
        while match.status == "playing":
            seat = min(match.waiting)
            action = random_action(match.game.choices(match.table, seat), self.rng)
            self.do(
                play.act if match.seats[seat].control == "player" else play.act_as_bot, seat, action
            )
        if match.status == "scoring":
            self.do(standings.score)
        signed = {"signatures": self.signatures} if self.signatures else {}
        return reseal(copy.deepcopy(self._log | signed) | {"format": formats.of(match)}, self._key)
