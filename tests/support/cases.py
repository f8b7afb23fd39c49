"""Staging what operators are called about, and a console client with no browser."""

import json
import re

import httpx
from django.db import connection

from events.log import chain
from events.players import operators
from events.players.models import Player
from events.storage import triggers
from events.storage.models import StoredEvent
from tests.support.people import ok, play_out

PASSWORD = "correct horse battery"


def seated(api, *names, **terms):
    """As `api.table`, with these names."""
    players = [api.player(name) for name in names]
    match = players[0].create(seats=len(players), **terms)
    for player in players[1:]:
        ok(player.post(f"/matches/{match['id']}/join", invite=match.get("invite"), entropy="5eed"))
    return match["id"], players


def finished(api, clock, *names, **terms):
    match_id, players = seated(api, *(names or (None, None)), **terms)
    play_out(match_id, players, clock.work)
    return match_id, players


def play_some(match_id, players, moves):
    for _ in range(moves):
        waiting = players[0].match(match_id)["waiting_on"]
        players[waiting[0]["seat"]].move(match_id)


def dispute(player, match_id, seq=1, reason="That is not what happened.", **more):
    return ok(player.post(f"/matches/{match_id}/disputes", seq=seq, reason=reason, **more), 201)


def promote(person):
    Player.objects.filter(id=person.id).update(operator=True)
    return person


def stored_log(match_id):
    rows = StoredEvent.objects.filter(match=match_id).order_by("seq")
    return [(body, bytes(hash_)) for body, hash_ in rows.values_list("body", "hash")]


def rewrite(match_id, seq, change):
    """As one who owns the database would: `change` an event's data, and chain the log again."""
    events = [json.loads(body) for body, _ in stored_log(match_id)]
    key, hash_ = chain.chain_key(bytes.fromhex(events[0]["data"]["secret"])), chain.FIRST_HASH
    change(events[seq - 1]["data"])
    guard = "log_no_update" if connection.vendor == "sqlite" else "log_append_only ON log_event"
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TRIGGER {guard}")
    for event in events:
        body = chain.body(event["seq"], event["at"], event["type"], event["data"])
        hash_ = chain.link(key, hash_, body)
        if event["seq"] >= seq:
            row = StoredEvent.objects.filter(match=match_id, seq=event["seq"])
            row.update(body=body.decode(), hash=hash_)
    triggers.install(connection)


def console_operator(name="olga"):
    return operators.appoint(name, PASSWORD)[0]


class Desk:
    """A browser's part in the console: cookies, and the CSRF token of the last form seen."""

    def __init__(self, **client):
        self.http = httpx.Client(trust_env=False, verify=False, **client)

    def get(self, path, **query):
        response = self.http.get(f"/console{path}", params=query or None)
        if found := re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', response.text):
            self.csrf = found[1]
        return response

    def page(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200, response.text
        return response.text

    def post(self, path, headers=None, **form):
        form = {"csrfmiddlewaretoken": self.csrf} | form
        return self.http.post(f"/console{path}", data=form, headers=headers)

    def sign_in(self, name="olga", password=PASSWORD, headers=None, **more):
        self.get("/sign-in")
        response = self.post("/sign-in", headers, name=name, password=password, **more)
        self.get("/")
        return response
