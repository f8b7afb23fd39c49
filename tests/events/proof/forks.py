"""Forks played in memory."""

import json
import random

from events.forks import forking
from events.match import seating
from tests.events.proof.logs import Playing, reseal


class Forked(Playing):
    """A fork of a `Playing` as it stands. The player `q` has the last seat, and bots the others."""

    def __init__(self, parent, match_id="f1"):
        log, seats = parent.export(), len(parent.match.seats)
        self.ancestry = [*log.get("ancestry", []), {"events": log["events"]}]
        self.edition, self.now, self.rng = parent.edition, parent.now, random.Random(match_id)
        terms = forking.terms_at(parent.match, 30)
        batch = seating.create(match_id, self.rng.randbytes(32), terms, self.now)
        seating.take_seat(batch, seats - 1, "q")
        for seat in range(seats - 1):
            seating.take_seat(batch, seat, None)
        self.match, self.bodies, self.receipts = batch.match, batch.bodies, []

    def export(self):
        return super().export() | {"ancestry": json.loads(json.dumps(self.ancestry))}


def moved(playing, moves):
    for _ in range(moves):
        playing.move()
    return playing


def relink(log):
    """Chain every ancestor and the fork again, each to the end of the one before."""
    reached = None
    for each in (*log["ancestry"], log):
        if reached:
            each["events"][0]["data"]["forked_from"] = reached
        receipt = reseal(each)["receipt"]
        reached = {field: receipt[field] for field in ("match", "seq", "hash")}
    return log
