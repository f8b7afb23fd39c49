"""Reading a match: now, in the past, and through whose eyes."""

import json
import random
import re
from types import SimpleNamespace

import pytest

from events.log import chain
from events.log.receipts import is_signed
from games.kit.documents import canonical, digest
from tests.support.people import ok, play_out, refused

GAMES = [
    ("faraway", {"advanced_setup": True}),
    ("american-dictator", {"max_rounds": 3}),
    ("globalliance", {"max_rounds": 2}),
]


def timeless(match):
    return match | {"now": None}


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_at_gives_the_match_as_it_was_and_views_give_it_event_by_event(api, clock, game, options):
    match_id, players = api.table(game=game, options=options)
    ada, rng, was = players[0], random.Random(1), []
    while (match := ada.match(match_id))["status"] == "playing":
        was.append(match)
        clock.serve(1)
        players[match["waiting_on"][0]["seat"]].move(match_id, rng)
    views = {event["seq"]: event["view"] for event in ada.events(match_id, views="true")}
    for match in was:
        assert timeless(ada.match(match_id, at=match["seq"])) == timeless(match)
        assert views[match["seq"]] == match["view"]
    middle = ada.match(match_id, at=was[0]["seq"] + 1)
    assert (middle["prompt"], middle["waiting_on"]) == (None, [])
    assert middle["view"] == views[middle["seq"]]
    assert ada.match(match_id, at=1)["status"] == "open"
    for at in (0, len(views) + 1, "x"):
        refused(ada.get(f"/matches/{match_id}", at=at), 400, "invalid_request")


def test_events_come_in_pages(api):
    match_id, (ada, _) = api.table()
    page = ok(ada.get(f"/matches/{match_id}/events", after=1, limit=2))
    assert [event["seq"] for event in page["results"]] == [2, 3]
    assert ada.events(match_id, limit=2) == ada.events(match_id, limit=5000)
    assert ok(ada.get(f"/matches/{match_id}/events", after=999)) == {"results": [], "next": None}


def test_an_etag_stands_until_what_the_caller_is_shown_changes(api):
    match_id, (ada, bob) = api.table()

    def status(person, tag, **query):
        return person.get(f"/matches/{match_id}", {"If-None-Match": tag}, **query).status_code

    tag = ada.get(f"/matches/{match_id}").headers["etag"]
    assert [status(ada, tag), status(bob, tag), status(ada, tag, lang="fr")] == [304, 200, 200]
    ok(bob.request("PATCH", "/me", json={"name": "robert"}))
    assert status(ada, tag) == 200
    tag = ada.get(f"/matches/{match_id}").headers["etag"]
    bob.move(match_id)
    assert status(ada, tag) == 200


def everything_sent(person, match_id):
    """By every route that reads a match."""
    match = person.match(match_id)
    past = [person.match(match_id, at=seq) for seq in range(1, match["seq"])]
    lobby = ok(person.get("/matches"))["results"]
    return [match, past, person.events(match_id, views="true"), lobby]


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_no_route_shows_the_secret_or_a_decks_order_during_play(api, clock, game, options):
    match_id, players = api.table(game=game, options=options)
    for _ in range(8):
        players[players[0].match(match_id)["waiting_on"][0]["seat"]].move(match_id)
    sent = json.dumps([everything_sent(p, match_id) for p in (*players, api.anonymous)])
    for route, query in (("", {"as": "all"}), ("", {"as": 0}), ("/events", {"as": 1})):
        refused(players[0].get(f"/matches/{match_id}{route}", **query), 403, "forbidden")
    refused(players[0].get(f"/matches/{match_id}/export"), 409, "wrong_status")
    ok(players[0].post(f"/matches/{match_id}/resign"))
    clock.work()
    whole = api.anonymous.events(match_id, **{"as": "all"})
    orders = [v for e in whole for v in e["data"].values() if isinstance(v, list) and len(v) > 30]
    assert orders
    for hidden in (whole[0]["data"]["secret"], *orders):
        assert json.dumps(hidden) not in sent


def test_a_rival_is_sent_the_same_whichever_card_was_played(api, clock, monkeypatch):
    ada, bob = api.player(), api.player()
    monkeypatch.setattr("events.lobby.tables.secrets", SimpleNamespace(token_bytes=bytes))
    sent = set()
    for card in range(3):
        match = ada.create()
        ok(bob.post(f"/matches/{match['id']}/join"))
        action = ada.match(match["id"])["prompt"]["choices"][card]["action"]
        ok(ada.act(match["id"], action))
        assert bob.events(match["id"])[-2]["data"]["action"] == {"type": "play_region"}
        seen = json.dumps([everything_sent(p, match["id"])[:3] for p in (bob, api.anonymous)])
        sent.add(re.sub(rf'"hash": "\w+"|{match["id"]}', "", seen))
    assert len(sent) == 1


def test_once_it_is_over_anyone_may_look_through_any_eyes(api, clock):
    match_id, (ada, bob) = api.table()
    dealt = bob.match(match_id)
    play_out(match_id, [ada, bob], idle=clock.work)
    as_bob = api.anonymous.match(match_id, at=dealt["seq"], **{"as": 1})
    assert timeless(as_bob) == timeless(dealt)
    assert ada.events(match_id, **{"as": "spectator"}) == api.anonymous.events(match_id)
    refused(ada.get(f"/matches/{match_id}", **{"as": 2}), 400, "invalid_request")


def test_an_export_holds_every_event_whole_and_chained(api, clock):
    match_id, players = api.table()
    match = play_out(match_id, players, idle=clock.work)
    export = ok(api.anonymous.get(f"/matches/{match_id}/export"))
    secret = bytes.fromhex(export["events"][0]["data"]["secret"])
    assert export["format"] == "turnlog/1"
    assert (chain.commitment(secret), digest(export["edition"])) == (
        match["commitment"],
        match["edition"],
    )
    link = chain.FIRST_HASH
    for event in export["events"]:
        recorded = event.pop("hash")
        link = chain.link(chain.chain_key(secret), link, canonical(event))
        assert link.hex() == recorded
    assert link.hex() == export["receipt"]["hash"] == match["hash"]
    assert is_signed(export["receipt"])


def test_a_tag_of_the_past_does_not_keep_an_erased_name_alive(api):
    ada, bob = api.player(), api.player()
    path = f"/matches/{ada.create(seats=3)['id']}"
    joined = ok(bob.post(f"{path}/join"))["seq"]
    ok(bob.post(f"{path}/leave"))
    cached = {"If-None-Match": ada.get(path, at=joined).headers["etag"]}
    ok(bob.request("DELETE", "/me"), 204)
    assert ok(ada.get(path, cached, at=joined), 200)["seats"][1]["player"]["name"] is None
