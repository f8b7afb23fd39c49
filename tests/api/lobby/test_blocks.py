"""Who is kept apart at a table: those who block each other, and people and programs."""

import pytest

from events.ratings.models import RatingRow
from tests.support.lobby import listed, quick_play, send
from tests.support.people import Person, ok, refused


def block(player, other):
    ok(player.request("PUT", f"/me/blocks/{other.id}"))


@pytest.fixture(params=["blocker first", "blocked first"])
def pair(api, request):
    ada, bob = api.player(), api.player()
    block(ada, bob)
    return (ada, bob) if request.param == "blocker first" else (bob, ada)


def test_neither_can_reserve_join_or_be_seated_with_the_other(pair):
    host, other = pair
    refused(host.post("/matches", game="faraway", seats=2, reserved=[other.id]), 403, "forbidden")
    refused(send(other, host.create(), "join"), 403, "forbidden")
    assert listed(other, joinable="true") == []
    assert ok(quick_play(host))["id"] != ok(quick_play(other))["id"]


def test_a_block_withdraws_an_invitation_and_bars_a_rematch(api, clock):
    match_id, (ada, bob) = api.table()
    old, invitation = {"id": match_id}, ada.create(reserved=[bob.id])
    ok(send(bob, old, "resign"))
    clock.work()
    block(bob, ada)
    assert listed(bob, invited="true") == []
    refused(send(bob, invitation, "join"), 403, "forbidden")
    refused(send(ada, old, "rematch", reserve=True), 403, "forbidden")
    ok(send(ada, old, "rematch"), 201)
    refused(send(bob, old, "rematch"), 403, "forbidden")


def test_quick_play_seats_programs_only_with_programs(api):
    one, two = (
        Person(api.http, made["id"], made["name"], made["token"])
        for made in (ok(api.anonymous.post("/players", name=name, bot=True)) for name in "ab")
    )
    first = ok(quick_play(one))["id"]
    assert ok(quick_play(api.player()))["id"] != first
    assert ok(quick_play(two))["id"] == first


def test_quick_play_picks_the_table_that_is_nearest_in_rating(api):
    players = low, high, middle, newcomer = [api.player() for _ in range(4)]
    for player, points in zip(players, (1_000, 30_000, 20_000), strict=False):
        totals = {"points": points, "mu": 25, "sigma": 5, "played": 1, "won": 0}
        RatingRow.objects.create(player=player.id, game="faraway", **totals)
    block(low, high)
    lows, highs = (ok(quick_play(player, seats=3))["id"] for player in (low, high))
    assert ok(quick_play(middle, seats=3))["id"] == highs
    assert ok(quick_play(newcomer, seats=3))["id"] == lows
