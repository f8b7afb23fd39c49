"""Which notices an app gets, and what they hold."""

import random

import pytest
from django.core.management import call_command
from django.db import transaction

from events.disputes import complaints
from events.match.access import Caller
from events.players import accounts
from events.storage.models import Notice
from tests.support.apps import make_app, path_of
from tests.support.feeds import Reader, hosted_match
from tests.support.people import ok


def test_a_host_hears_of_a_matchs_life_and_another_app_only_of_its_players(api, clock, operator):
    club, other, idle = (make_app(api, name) for name in ("club", "other", "idle"))
    ada, bob = club.player("ada"), other.player("bob")
    labels = {"tags": ["round 1"], "metadata": {"board": 3}}
    match_id = club.create(seats=3, bots=1, players=[ada.id], turn_seconds=None, **labels)["id"]
    ok(bob.post(f"/matches/{match_id}/join"))
    for player in (ada, bob):
        ok(player.post(f"/matches/{match_id}/resign"))
    clock.wait(1)
    scored = ada.match(match_id)
    dispute = ok(bob.post(f"/matches/{match_id}/disputes", seq=1, reason="I had won"))["id"]
    ranks = [{"seat": seat, "rank": seat + 1} for seat in range(3)]
    ruling = {"outcome": "upheld", "remedy": "amend"}
    ok(operator.post(f"/disputes/{dispute}/ruling", standings=ranks, note="So you had", **ruling))
    ok(operator.post(f"/matches/{match_id}/void"))
    call_command("rebuild")

    life = ["match.started", "turn.waiting", "match.finished", "match.amended"]
    hosts, others = Reader(club).read(), Reader(other).read()
    assert [each["type"] for each in hosts] == [*life, "match.voided"]
    assert [each["type"] for each in others] == [*life, "dispute.ruled", "match.voided"]
    assert Reader(idle).read() == []
    about = {"match": match_id}
    assert hosts[0]["data"] == hosts[4]["data"] == about | labels
    assert others[0]["data"] == others[5]["data"] == about
    assert others[1]["data"] == about | {"player": bob.id, "external_id": "bob", "deadline": None}
    assert others[4]["data"] == about | ruling | {"dispute": dispute}
    players = [seat["player"] and seat["player"]["id"] for seat in scored["seats"]]
    for notices, own, name in ((hosts, ada, "ada"), (others, bob, "bob")):
        assert notices[2]["data"]["standings"] == [
            each
            | {"player": players[each["seat"]]}
            | ({"external_id": name} if players[each["seat"]] == own.id else {})
            for each in scored["result"]["standings"]
        ]
        assert [each["rank"] for each in notices[3]["data"]["standings"]] == [1, 2, 3]
    assert hosts[2]["timestamp"] == ada.events(match_id)[scored["seq"] - 1]["at"]


def test_a_match_with_no_app_writes_nothing_and_a_cancelled_table_is_abandoned(api):
    match_id, (ada, _) = api.table()
    ada.move(match_id)
    assert not Notice.objects.exists()
    club = make_app(api)
    ok(club.post(f"/matches/{club.create()['id']}/cancel"))
    assert [each["type"] for each in Reader(club).read()] == ["match.abandoned"]


@pytest.mark.one_stack
@pytest.mark.parametrize("game", ["faraway", "american-dictator", "globalliance"])
def test_a_turn_is_told_once_unless_the_players_own_action_brought_it(api, game):
    club, rng = make_app(api), random.Random(1)
    match_id, players = hosted_match(club, game=game, turn_seconds=600)
    reader, known, mover, own = Reader(club), set(), None, 0
    for _ in range(14):
        prompts = {p: prompt for p in players if (prompt := p.match(match_id)["prompt"])}
        new = {p: prompt for p, prompt in prompts.items() if (p, prompt["id"]) not in known}
        known |= {(p, prompt["id"]) for p, prompt in new.items()}
        own += mover in new
        assert sorted(turns(reader)) == sorted(
            (p.id, prompt["deadline"]) for p, prompt in new.items() if p is not mover
        )
        (mover := rng.choice(list(prompts))).move(match_id, rng)
    assert 0 < own < len(known)


@pytest.mark.one_stack
def test_a_timeout_a_bot_and_a_resumption_bring_turns_and_an_undo_does_not(api, clock, operator):
    club = make_app(api)
    reader, terms = Reader(club), {"turn_seconds": 60, "undo": True}
    match_id, (ada, bob) = hosted_match(club, **terms)
    assert len(turns(reader)) == 2
    ok(ada.post(f"/matches/{match_id}/undo", seq=ada.move(match_id)["match"]["can_undo"]))
    ok(operator.post(f"/matches/{match_id}/pause"))
    clock.wait(30)
    assert turns(reader) == []
    ok(operator.post(f"/matches/{match_id}/resume"))
    owed = [(each.id, each.match(match_id)["prompt"]["deadline"]) for each in (ada, bob)]
    assert sorted(turns(reader)) == sorted(owed)
    clock.wait(61)
    assert len(turns(reader)) == len(ada.match(match_id)["waiting_on"]) > 0

    match_id, (ada,) = hosted_match(club, bots=1, turn_seconds=None)
    ada.move(match_id)
    assert turns(reader) == [(ada.id, None)]
    clock.wait(1)
    assert turns(reader) == [(ada.id, None)]


def test_erasure_is_told_and_takes_the_external_id_from_older_notices(api, clock):
    club = make_app(api)
    _, (ada, bob) = hosted_match(club)
    ok(club.request("DELETE", path_of("member 0")))
    clock.wait(1)
    page = club.get("/feed")
    assert "member 0" not in page.text and "member 1" in page.text
    erased = [each["data"] for each in ok(page)["results"] if each["type"] == "player.erased"]
    assert erased == [{"player": ada.id}]
    ok(bob.request("DELETE", "/me"))
    assert Reader(club).read()[-1]["data"] == {"player": bob.id}


def test_a_ruling_or_an_erasure_that_is_rolled_back_tells_nothing(api, operator):
    club = make_app(api)
    match_id, (ada, _) = hosted_match(club)
    dispute = ok(ada.post(f"/matches/{match_id}/disputes", seq=1, reason="No"))["id"]
    (reader := Reader(club)).read()
    with transaction.atomic():
        complaints.rule(dispute, Caller(operator.id, operator=True), complaints.Ruling("rejected"))
        accounts.erase(ada.id)
        assert Notice.objects.filter(position=None).count() == 2
        transaction.set_rollback(True)
    assert reader.read() == []


def turns(reader):
    waiting = [each["data"] for each in reader.read() if each["type"] == "turn.waiting"]
    return [(each["player"], each["deadline"]) for each in waiting]
