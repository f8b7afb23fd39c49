"""Ratings, records and leaderboards."""

import random

import pytest
from django.core.management import call_command
from openskill.models import PlackettLuce

from events.clocks import tasks
from events.match.access import Caller
from events.oversight import operations
from events.oversight.amending import Amendment
from events.ratings import rating
from events.ratings import tasks as rating_tasks
from events.ratings.models import RatingRow, ResultRow
from tests.support.people import ok, play_out, refused
from tests.support.servers import wait_until

OPERATOR = Caller("operator", operator=True)


@pytest.fixture
def beat(clock):
    def beat(winner, loser, rate=True):
        match_id = winner.create()["id"]
        ok(loser.post(f"/matches/{match_id}/join"))
        clock.serve(1)
        loser.move(match_id)
        winner.move(match_id)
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
    return {player: pytest.approx(skill.ordinal(), abs=1e-3) for player, skill in ratings.items()}


def board(api, **query):
    return ok(api.anonymous.get("/games/faraway/leaderboard", **query))


def ratings(api):
    return {leader["player"]["id"]: leader["rating"] for leader in board(api)["results"]}


def test_a_match_between_people_is_rated_once(api, beat):
    ada, bob = api.player(), api.player()
    beat(ada, bob)
    beat(ada, bob)
    rating_tasks.rate()
    assert ratings(api) == expected((ada, bob), (ada, bob))
    shown = ok(api.anonymous.get(f"/players/{ada.id}"))
    assert shown["record"] == {"played": 2, "won": 2}
    assert [each["game"] for each in shown["ratings"]] == ["faraway"]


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
        rating_tasks.rate()
    assert ratings(api) == expected((ada, bob), (bob, ada))


def amend(match_id, ranks):
    changes = [Amendment(seat, rank=rank) for seat, rank in enumerate(ranks)]
    operations.run(operations.Amend(None, changes, caller=OPERATOR, match_id=match_id))


def test_a_void_and_an_amendment_reach_every_rating_that_followed(api, beat, clock):
    ada, bob, eve, max_ = (api.player() for _ in range(4))
    first, second = beat(ada, bob), bob.create()["id"]
    ok(eve.post(f"/matches/{second}/join"))
    clock.serve(1)
    play_out(second, [bob, eve], clock.work)
    amend(second, ranks=(1, 2))
    beat(eve, max_)
    void(first)
    rating_tasks.rate()
    assert ratings(api) == expected((bob, eve), (eve, max_))
    assert ok(ada.get(f"/players/{ada.id}"))["record"] == {"played": 0, "won": 0}
    amend(second, ranks=(2, 1))
    rating_tasks.rate()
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


@pytest.fixture
def rated(monkeypatch):
    """The ids of the matches that are rated, in the order of the work."""
    order, rate = [], rating._rate

    def noting(rows, parts):
        order.append(rows[0].match)
        rate(rows, parts)

    monkeypatch.setattr(rating, "_rate", noting)
    return order


def void(match_id):
    operations.void(match_id, OPERATOR)


def test_unrelated_ratings_do_not_wait_for_a_long_recomputation(api, beat, rated):
    ada, bob, eve, max_, ida, joe = (api.player() for _ in range(6))
    history = [beat(ada, bob) for _ in range(10)]
    mistaken, after_it = beat(ida, joe), beat(joe, ida)
    void(history[0])
    void(mistaken)
    tasks.tend(new := beat(eve, max_, rate=False))
    rated.clear()
    rating.catch_up(seconds=0)
    assert rated == [new, history[0]]
    rating.catch_up()
    assert rated.index(after_it) < rated.index(history[-1])
    assert sorted(rated) == sorted([*history, mistaken, after_it, new])
    assert ratings(api) == expected(*[(ada, bob)] * 9, (joe, ida), (eve, max_))


def test_interleaved_changes_end_as_a_rebuild_does_for_at_most_twice_the_work(api, beat, rated):
    players, rng = [api.player() for _ in range(4)], random.Random(0)
    history = [beat(*rng.sample(players, 2)) for _ in range(12)]
    for match_id in history[::4]:
        void(match_id)
    tasks.tend(beat(*players[:2], rate=False))
    rated.clear()
    rating.catch_up()
    assert 13 < len(rated) <= 2 * 13
    totals = RatingRow.objects.order_by("player").values_list()
    interleaved = list(totals.all())

    ResultRow.objects.all().delete()
    RatingRow.objects.all().delete()
    rated.clear()
    call_command("rebuild")
    assert (list(totals.all()), len(rated)) == (interleaved, 13)
