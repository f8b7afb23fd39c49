"""Clients of the public API, the same against a real server and inside the test's process."""

import itertools
import json
import random
import ssl
import time
from contextlib import contextmanager

import httpx

from tests.support.contract import Watch

_numbers = itertools.count()
_ANY_SERVER = Watch()
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Loading the real ones is slow.


def ok(response, status=None):
    """The JSON of an answer that must have succeeded."""
    assert response.status_code == status if status else response.is_success, response.text
    return response.json() if response.content else None


def refused(response, status, code):
    """The problem in an answer that must have been this refusal."""
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    assert response.headers["content-type"] == "application/problem+json"
    return response.json()


def any_action(prompt, rng):
    """A random legal action, with no rules code."""
    choice = rng.choice(prompt["choices"])
    return choice["action"] | {
        field: rng.choice(s.get("enum") or range(s["minimum"], s["maximum"] + 1, s["multipleOf"]))
        for field, s in choice.get("params", {}).items()
    }


class Visitors:
    """Those who come to one server. What they are sent must fit the schema, if `checked`."""

    def __init__(self, checked=True, **client):
        self.http = httpx.Client(timeout=30, trust_env=False, verify=_NO_CERTIFICATES, **client)
        self.http.watch = Watch(self.http) if checked else None
        if checked:
            self.http.event_hooks["response"].append(self.http.watch.answer)
        self.anonymous = Person(self.http)

    def player(self, name=None, **more):
        name = name or f"player {next(_numbers)}"
        return Person(self.http, **ok(self.anonymous.post("/players", name=name, **more), 201))

    def table(self, seats=2, game="faraway", **terms):
        """A match that has started, and its players in seat order."""
        players = [self.player() for _ in range(seats - terms.get("bots", 0))]
        match = players[0].create(game=game, seats=seats, **terms)
        for player in players[1:]:
            ok(player.post(f"/matches/{match['id']}/join", invite=match.get("invite")))
        return match["id"], players


class Person:
    """Paths are under /api/v1. Keywords are a GET's query, and any other method's JSON body."""

    def __init__(self, http, id=None, name=None, token=None):
        self.http, self.id, self.name, self.token = http, id, name, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, server):
        """The same person, at another server."""
        return Person(server.http, self.id, self.name, self.token)

    def request(self, method, path, headers=None, **options):
        headers = self.headers | (headers or {})
        return self.http.request(method, f"/api/v1{path}", headers=headers, **options)

    def get(self, path, headers=None, **query):
        return self.request("GET", path, headers, params=query or None)

    def post(self, path, headers=None, **body):
        return self.request("POST", path, headers, json=body)

    def create(self, game="faraway", seats=2, **terms):
        return ok(self.post("/matches", game=game, seats=seats, **terms), 201)

    def match(self, match_id, **query):
        return ok(self.get(f"/matches/{match_id}", **query))

    def events(self, match_id, **query):
        page = ok(self.get(f"/matches/{match_id}/events", **query))
        found = page["results"]
        while page["next"]:
            page = ok(self.http.get(page["next"], headers=self.headers))
            found += page["results"]
        return found

    def act(self, match_id, action, key=None, **more):
        headers = {"Idempotency-Key": key} if key else None
        return self.post(f"/matches/{match_id}/actions", headers, action=action, **more)

    def move(self, match_id, rng=None):
        """Answer the open prompt at random. None if there is none."""
        prompt = self.match(match_id)["prompt"]
        if prompt is None:
            return None
        action = any_action(prompt, rng or random.Random(prompt["id"]))
        return ok(self.act(match_id, action, prompt=prompt["id"]))

    @contextmanager
    def stream(self, path, headers=None, **query):
        """An iterator of (id, event, data), from a real server."""
        headers = self.headers | (headers or {})
        with self.http.stream("GET", f"/api/v1{path}", headers=headers, params=query) as response:
            assert response.status_code == 200, response.read()
            yield messages(response.iter_lines(), getattr(self.http, "watch", None))


def messages(lines, watch=_ANY_SERVER):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            data = json.loads(fields["data"])
            if watch:
                watch.message(fields["event"], data)
            yield fields.get("id"), fields["event"], data
            fields = {}


def play_out(match_id, players, idle=lambda: time.sleep(0.02), seed=0):
    """Play at random until the match is over. `idle` is called while no player is prompted."""
    rng = random.Random(seed)
    match = players[0].match(match_id)
    while match["result"] is None:
        by_id = {player.id: player for player in players}
        seats = [match["seats"][waiting["seat"]] for waiting in match["waiting_on"]]
        owing = [by_id[seat["player"]["id"]] for seat in seats if seat["control"] == "player"]
        if owing:
            match = owing[0].move(match_id, rng)["match"]
        else:
            idle()
            match = players[0].match(match_id)
    return players[0].match(match_id)
