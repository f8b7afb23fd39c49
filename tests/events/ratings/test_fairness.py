"""Resigning, absence and guests, through the API."""

import pytest
from django.core.management import call_command
from msgspec.structs import replace

from events.players.models import Player
from events.ratings import rating
from events.ratings.models import RatingRow, ResultRow
from events.storage.models import SeatRow
from games.faraway import game as faraway
from tests.support.people import ok, play_out

DAY = 86_400


def seat(host, *guests, **terms):
    match_id = host.create(seats=1 + len(guests), **terms)["id"]
    for guest in guests:
        ok(guest.post(f"/matches/{match_id}/join"))
    return match_id


def resign(player, match_id):
    ok(player.post(f"/matches/{match_id}/resign"))


def changes(player, match_id):
    found = ok(player.get(f"/matches/{match_id}/ratings"))
    assert not found["pending"]
    return [each["change"] for each in found["results"]]


def page(player):
    return ok(player.get(f"/players/{player.id}"))


def conduct(player):
    return {name: count for name, count in page(player)["conduct"].items() if count}


def leaders(api, **query):
    board = ok(api.anonymous.get("/games/faraway/leaderboard", **query))
    return [leader["player"]["id"] for leader in board["results"]]


@pytest.fixture
def beat(clock):
    def beat(winner, loser):
        match_id = seat(winner, loser)
        loser.move(match_id)
        resign(loser, match_id)
        clock.wait(1)
        return match_id

    return beat


@pytest.mark.one_stack
def test_each_of_three_who_resign_loses(api, clock):
    match_id, players = api.table(seats=4)
    for player in players:
        player.move(match_id)
    for player in players[1:]:
        resign(player, match_id)
    assert ok(players[0].get(f"/matches/{match_id}/ratings")) == {"pending": True, "results": []}
    clock.work()
    won, *lost = changes(players[0], match_id)
    assert won > 0 > max(lost)
    assert page(players[0])["ratings"][0]["rating"] == won
    assert [conduct(player) for player in players[:2]] == [{"finished": 1}, {"resigned": 1}]


@pytest.mark.one_stack
@pytest.mark.parametrize("takes_back", [False, True])
def test_nobody_gains_from_a_seat_that_never_moved_and_it_still_loses(api, clock, takes_back):
    match_id, (ada, bob) = api.table(undo=True)
    if takes_back:
        ok(bob.post(f"/matches/{match_id}/undo", seq=bob.move(match_id)["match"]["can_undo"]))
    resign(bob, match_id)
    clock.work()
    won, lost = changes(ada, match_id)
    assert won == 0 > lost


@pytest.mark.one_stack
@pytest.mark.parametrize("returns", [False, True])
def test_a_seat_that_mostly_did_not_move_itself_loses_though_it_wins(api, clock, returns):
    match_id, (ada, bob) = api.table(turn_seconds=10)
    bob.move(match_id)
    while bob.match(match_id)["seats"][1]["control"] == "player":
        while ada.move(match_id):
            pass
        clock.wait(10)
    if returns:
        ok(bob.post(f"/matches/{match_id}/reclaim"))
    resign(ada, match_id)
    clock.work()
    assert [each["rank"] for each in ada.match(match_id)["result"]["standings"]] == [2, 1]
    assert max(changes(ada, match_id)) < 0
    assert (conduct(bob), page(bob)["record"]["won"]) == ({"abandoned": 1}, 1)


@pytest.mark.one_stack
@pytest.mark.parametrize("optional", [False, True])
def test_letting_optional_prompts_lapse_is_no_absence(api, clock, monkeypatch, optional):
    asked = type(faraway).prompts

    def prompts(game, state):
        return {n: replace(each, optional=optional) for n, each in asked(game, state).items()}

    monkeypatch.setattr(type(faraway), "prompts", prompts)
    match_id, (ada, bob) = api.table(turn_seconds=10)
    clock.wait(10)
    resign(bob, match_id)
    clock.work()
    assert conduct(ada) == {"finished" if optional else "abandoned": 1}


@pytest.mark.one_stack
def test_an_unrated_match_counts_for_conduct_alone(api, clock):
    for terms, rated in ({}, True), ({"bots": 1}, False):
        assert api.player().create(seats=3, **terms)["rated"] is rated
    match_id, (ada, bob) = api.table(rated=False)
    assert not play_out(match_id, [ada, bob], clock.work)["rated"]
    assert (changes(ada, match_id), page(ada)["ratings"]) == ([], [])
    assert conduct(ada) == {"finished": 1}
    assert not ok(bob.post(f"/matches/{match_id}/rematch"))["rated"]


@pytest.mark.one_stack
def test_guests_made_on_the_spot_establish_nobody(api, clock, beat):
    ada, guests = api.player(), [api.player() for _ in range(5)]
    clock.serve(DAY - 60)
    for guest in guests * 2:
        beat(ada, guest)
    assert page(ada)["ratings"][0]["provisional"]
    assert (leaders(api)[0], leaders(api, established=True)) == (ada.id, [])


def test_ten_matches_against_five_older_accounts_establish_a_rating_for_good(api, clock, beat):
    ada, *rivals = (api.player() for _ in range(6))
    clock.serve(DAY)
    for rival in rivals[:4] * 2:
        beat(ada, rival)
    beat(ada, rivals[4])
    assert page(ada)["ratings"][0]["provisional"]
    beat(ada, rivals[0])
    assert leaders(api, established=True) == [ada.id]

    for rival in rivals:
        ok(rival.request("DELETE", "/me"), 204)
    before = page(ada)
    call_command("rebuild", check=True)
    call_command("rebuild")
    assert page(ada) == before and not before["ratings"][0]["provisional"]


@pytest.mark.one_stack
def test_programs_are_not_on_the_established_board_and_the_suspended_on_none(api, clock, beat):
    ada, program = api.player(), api.player(bot=True)
    beat(ada, program)
    RatingRow.objects.update(provisional=False)
    assert leaders(api, established=True) == [ada.id]
    Player.objects.filter(id=ada.id).update(suspended_until=clock.now + 1000)
    assert (leaders(api), leaders(api, established=True)) == ([program.id], [])
    clock.serve(1)
    assert leaders(api) == [ada.id, program.id]


def test_old_ratings_are_worked_out_again_a_step_at_a_time_while_new_ones_come(api, clock, beat):
    ada, bob, eve = (api.player() for _ in range(3))
    for pair in (ada, bob), (bob, eve), (eve, ada), (ada, bob):
        beat(*pair)
    ResultRow.objects.update(change=None, mu=40)
    RatingRow.objects.update(mu=40, points=15_000)
    SeatRow.objects.update(conduct=None, moved=None, day_old=None)
    rating.catch_up(seconds=0)
    assert ResultRow.objects.filter(change=None).count() == 6

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rating, "catch_up", lambda: None)
        new = beat(eve, bob)
    rating.catch_up(seconds=0)
    assert changes(eve, new) and ResultRow.objects.filter(change=None).count() == 6
    call_command("rebuild", check=True)

    rating.catch_up()
    upgraded = [page(player) for player in (ada, bob, eve)]
    call_command("rebuild", check=True)
    call_command("rebuild")
    assert [page(player) for player in (ada, bob, eve)] == upgraded
