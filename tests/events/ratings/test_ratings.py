"""Ratings, records and leaderboards."""

import pytest
from django.core.management import call_command
from openskill.models import PlackettLuce

from events.clocks import tasks
from events.engine import pipeline
from events.match import oversight
from games.kit import Standing
from tests.support.people import ok, refused
from tests.support.servers import wait_until


@pytest.fixture
def beat(clock):
    def beat(winner, loser, rate=True):
        match_id = winner.create()["id"]
        ok(loser.post(f"/matches/{match_id}/join"))
        clock.serve(1)
        ok(loser.post(f"/matches/{match_id}/resign"))
        if rate:
            clock.work()
        return match_id

    return beat


def expected(*wins):
    """What openskill itself makes of these (winner, loser) pairs, in this order."""
    model, ratings = PlackettLuce(), {}
    for pair in wins:
        teams = [[ratings.get(player.id) or model.rating()] for player in pair]
        ratings |= {p.id: new for p, [new] in zip(pair, model.rate(teams), strict=True)}
    return {player: pytest.approx(rating.ordinal(), abs=1e-3) for player, rating in ratings.items()}


def board(api, **query):
    return ok(api.anonymous.get("/games/faraway/leaderboard", **query))


def ratings(api):
    return {leader["player"]["id"]: leader["rating"] for leader in board(api)["results"]}


def test_a_match_between_people_is_rated_once(api, beat):
    ada, bob = api.player(), api.player()
    beat(ada, bob)
    beat(ada, bob)
    tasks.rate()
    assert ratings(api) == expected((ada, bob), (ada, bob))
    shown = ok(api.anonymous.get(f"/players/{ada.id}"))
    assert shown["record"] == {"played": 2, "won": 2}
    assert [rating["game"] for rating in shown["ratings"]] == ["faraway"]


def test_a_match_with_a_bot_does_not_count(api, clock):
    match_id, players = api.table(seats=3, bots=1)
    for player in players:
        ok(player.post(f"/matches/{match_id}/resign"))
    clock.work()
    assert players[0].match(match_id)["status"] == "finished"
    assert ratings(api) == {}


def test_matches_count_in_the_order_that_they_ended_not_that_they_were_scored(api, beat):
    ada, bob = api.player(), api.player()
    first, second = beat(ada, bob, rate=False), beat(bob, ada, rate=False)
    for match_id in (second, first):
        tasks.tend(match_id)
        tasks.rate()
    assert ratings(api) == expected((ada, bob), (bob, ada))


def test_a_void_and_an_amendment_reach_every_rating_that_followed(api, beat):
    ada, bob, eve, max_ = (api.player() for _ in range(4))
    first, second, _ = beat(ada, bob), beat(bob, eve), beat(eve, max_)
    pipeline.submit(first, lambda batch, _: oversight.void(batch, "operator"))
    tasks.rate()
    assert ratings(api) == expected((bob, eve), (eve, max_))
    assert ok(ada.get(f"/players/{ada.id}"))["record"] == {"played": 0, "won": 0}
    swapped = [Standing(0, 2, 0, None), Standing(1, 1, 0, None)]
    pipeline.submit(second, lambda batch, _: oversight.amend(batch, "operator", None, swapped))
    tasks.rate()
    assert ratings(api) == expected((eve, bob), (eve, max_))
    call_command("rebuild", check=True)


def test_the_leaderboard_comes_in_pages_shares_ranks_and_drops_the_erased(api, beat):
    players = [api.player() for _ in range(6)]
    for winner, loser in zip(players[:3], players[3:], strict=True):
        beat(winner, loser)
    ok(players[5].request("DELETE", "/me"))
    page = board(api, limit=2)
    leaders = page["results"]
    while page["next"]:
        page = ok(api.http.get(page["next"]))
        leaders += page["results"]
    assert [leader["rank"] for leader in leaders] == [1, 1, 1, 4, 4]
    assert {leader["player"]["name"] for leader in leaders} == {p.name for p in players[:5]}
    refused(api.anonymous.get(f"/players/{players[5].id}"), 404, "not_found")


def test_workers_rate_a_match_by_themselves(live):
    match_id, (ada, bob) = live.table()
    ok(ada.post(f"/matches/{match_id}/resign"))
    wait_until(lambda: ok(bob.get(f"/players/{bob.id}"))["record"] == {"played": 1, "won": 1})
    assert ok(ada.get(f"/players/{ada.id}"))["record"] == {"played": 1, "won": 0}
