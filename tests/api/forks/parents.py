"""Finished matches to fork, with a record of their positions that owes nothing to a fold."""

import random

from events.match import oversight, seating, standings, undo
from events.proof import exports, importing
from games.kit.snapshots import freeze
from tests.events.proof.logs import Playing
from tests.support.people import ok


class Eventful(Playing):
    """Three players, with banks, undos, a pause, timeouts, autopilot, a resignation and a ruling.

    `tables` has the table by the event that ended each step: the set-up, an action or an undo.
    """

    def __init__(self, slug, version=None, seed=0, **options):
        terms = {"bank_seconds": 30, "undo": True}
        super().__init__(slug, players=3, seed=seed, version=version, terms=terms, **options)
        self.tables = {}
        self.start()._note()
        self.do(oversight.pause, "operator").do(oversight.resume, "operator")
        match, rng, away = self.match, random.Random(seed), False
        while match.status == "playing":
            seat = min(match.waiting)
            if seat == 1 and not away:
                away = self.time_out()._note().match.seats[1].control == "autopilot"
                continue
            if away and not match.resigned:
                self.do(seating.resign, 1)
            self.move()._note()
            if (action := undo.undoable(match, seat, self.now + 1000)) and rng.random() < 0.3:
                self.do(undo.take_back, seat, action)._note()
        self.do(standings.score)
        self.do(oversight.amend, "operator", None, match.standings)

    def _note(self):
        if self.match.status == "playing":
            after = b'"type":"seat.autopiloted"' in self.bodies[-1]
            self.tables[self.match.seq - after] = freeze(self.match.table)
        return self


def take_in(log):
    """Import an export, and give its id and invite."""
    verdict, check = exports.check_export(exports.read_export(log), keep_all=True)
    assert verdict.status == "sound", verdict.text
    return verdict.match, importing.take_in(check).invite


def resigned(api, clock, moves=8, **terms):
    """A match that was played here for some moves: its id, its players and its last position."""
    match_id, players = api.table(**terms)
    for _ in range(moves):
        seat = players[0].match(match_id)["waiting_on"][0]["seat"]
        last = players[seat].move(match_id)["match"]["seq"]
    end(match_id, players, clock)
    return match_id, players, last


def end(match_id, players, clock):
    for player in players:
        if player.match(match_id)["status"] == "playing":
            ok(player.post(f"/matches/{match_id}/resign"))
    clock.work()


def ask(person, parent, invite=None, key=None, **body):
    query = f"?invite={invite}" if invite else ""
    headers = {"Idempotency-Key": key} if key else None
    return person.post(f"/matches/{parent}/forks{query}", headers, **body)


def fork(person, parent, invite=None, **body):
    return ok(ask(person, parent, invite, **body), 201)


def export(person, match_id, **query):
    answer = person.get(f"/matches/{match_id}/export", **query)
    assert int(answer.headers.get("Content-Length", len(answer.content))) == len(answer.content)
    return ok(answer)
