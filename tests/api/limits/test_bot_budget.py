"""Matches that bots play alone: a budget for whoever opened them, and turns for all."""

import pytest
from django.core.management import call_command

from events.clocks import due_work, sweep
from events.storage.models import ListingRow
from tests.support.people import ok, refused


@pytest.fixture(autouse=True)
def one_move_a_run(monkeypatch):
    monkeypatch.setattr(due_work, "BOT_RUN_SECONDS", 0)


def open_for_bots(player):
    return player.post("/matches", game="globalliance", seats=2, bots=2, join=False)


def events_of(player, matches):
    return sum(player.match(match["id"])["seq"] - match["seq"] for match in matches)


@pytest.mark.one_stack  # Redis would pay the budget back by its own clock.
def test_a_spent_budget_holds_the_match_until_it_comes_back(api, limit, clock):
    limit(BOT_EVENTS=150)
    ada, bob = api.player(), api.player()
    hers = [ok(open_for_bots(ada))]
    clock.work()
    assert 50 <= (played := events_of(ada, hers)) < 70
    assert "Bots have played" in refused(open_for_bots(ada), 429, "rate_limited")["detail"]
    ok(open_for_bots(bob))
    ada.create(bots=1)  # She is waiting in this one, so it is not counted.
    clock.wait(20)
    assert 30 <= events_of(ada, hers) - played < 70


def test_new_accounts_share_their_addresss_budget(at, limit, clock):
    limit(BOT_EVENTS_PER_ADDRESS=250)
    school = at("192.0.2.1")
    matches = [ok(open_for_bots(school.player())) for _ in range(2)]
    refused(open_for_bots(school.player()), 429, "rate_limited")
    clock.work()
    assert 50 <= events_of(school.anonymous, matches) < 70
    ok(open_for_bots(at("192.0.2.2").player()))
    assert "192.0.2" not in str(list(ListingRow.objects.values()))


def test_addresses_take_turns_and_so_do_their_players(at, clock):
    school, home = at("192.0.2.1"), at("192.0.2.2")
    ada, bob, eve = school.player(), school.player(), home.player()
    opened = {
        p: [ok(open_for_bots(p)) for _ in range(n)] for p, n in ((ada, 9), (bob, 1), (eve, 1))
    }
    for _ in range(6):
        sweep.sweep()

    def runs(player):
        logs = [player.events(match["id"]) for match in opened[player]]
        return sum(event["type"] == "action" for log in logs for event in log)

    assert [runs(player) for player in (ada, bob, eve)] == [3, 3, 6]


def test_erasure_ends_them_and_no_match_with_a_person_in_it(api, clock):
    ada, bob = api.player(), api.player()
    alone, shared = ok(open_for_bots(ada))["id"], ada.create(bots=1, join=False)["id"]
    ok(bob.post(f"/matches/{shared}/join"))
    ok(ada.request("DELETE", "/me"))
    assert [bob.match(match_id)["status"] for match_id in (alone, shared)] == ["voided", "playing"]
    call_command("verify", all=True)
