"""Quick play: who is seated with whom, and how a wait ends."""

import pytest

from events.storage.models import MatchRow
from games.kit import registry
from tests.support.lobby import listed, quick_play, seated, send, sound_export
from tests.support.people import ok, refused


def test_two_who_ask_for_the_same_play_the_latest_rules_on_a_clock(api):
    ada, bob = api.player(), api.player()
    first = ok(quick_play(ada, game="globalliance"), 200)
    match = ok(quick_play(bob, game="globalliance"), 200)
    assert (match["id"], match["status"], match["you"]) == (first["id"], "playing", 1)
    assert match["rules_version"] == registry.find("globalliance", "latest").rules_version > 1
    assert (match["turn_seconds"], match["host"], match["quick_play"]) == (120, None, True)
    assert match["receipt"]["seq"] == match["seq"]


def test_different_wishes_never_share_a_table(api):
    wishes = [{}, {"seats": 3}, {"turn_seconds": 30}, {"bots_after_seconds": 9}]
    wishes.append({"game": "globalliance"})
    assert len({ok(quick_play(api.player(), **wish))["id"] for wish in wishes}) == len(wishes)


def test_asking_again_gives_the_same_table_until_it_starts(api):
    ada, bob = api.player(), api.player()
    first = ok(quick_play(ada))
    assert seated(ok(quick_play(ada))) == [ada.id, "open"]
    ok(quick_play(bob))
    assert ok(quick_play(ada))["id"] != first["id"]


def test_a_repeat_with_its_key_takes_no_second_seat_after_the_start(api):
    ada, bob = api.player(), api.player()
    asks = (ada, "opened"), (ada, "asked again"), (bob, "joined")
    assert len({ok(quick_play(player, key))["id"] for player, key in asks * 2}) == 1
    assert MatchRow.objects.count() == 1
    refused(quick_play(ada, "opened", seats=3), 422, "idempotency_key_reused")


def test_anyone_may_watch_but_nobody_hosts_or_walks_in(api):
    ada, stranger = api.player(), api.player()
    match = ok(quick_play(ada))
    assert api.anonymous.match(match["id"])["status"] == "open"
    refused(send(stranger, match, "join"), 403, "forbidden")
    for route in ("start", "cancel"):
        refused(send(ada, match, route), 403, "forbidden")
    assert listed(ada, hosted="true") == []


def test_leaving_gives_up_and_the_last_to_leave_closes_the_table(api):
    ada, bob = api.player(), api.player()
    match, _ = (ok(quick_play(player, seats=3)) for player in (ada, bob))
    assert seated(ok(send(ada, match, "leave"))) == ["open", bob.id, "open"]
    refused(send(ada, match, "join"), 403, "forbidden")
    ok(bob.request("DELETE", "/me"))
    assert ada.match(match["id"])["status"] == "abandoned"
    sound_export(ada, match)
    assert ok(quick_play(ada, seats=3))["id"] != match["id"]


def test_bots_take_the_seats_that_nobody_came_for(api, clock):
    ada, bob, wish = api.player(), api.player(), {"seats": 4, "bots_after_seconds": 5}
    match = ok(quick_play(ada, **wish))
    clock.wait(4)
    assert ok(quick_play(bob, **wish))["bots_at"] == match["bots_at"]
    clock.wait(1)
    assert seated(ada.match(match["id"])) == [ada.id, bob.id, "bot", "bot"]
    for player in (ada, bob):
        ok(send(player, match, "resign"))
    clock.work()
    sound_export(ada, match)


def test_a_table_that_nobody_came_to_closes_after_ten_minutes(api, clock):
    ada = api.player()
    match = ok(quick_play(ada))
    clock.wait(600)
    assert ada.match(match["id"])["status"] == "abandoned"


def test_quick_play_meets_the_cap_on_matches_but_not_while_waiting(api, settings):
    ada = api.player()
    settings.RATE_LIMITS, settings.MAX_MATCHES_PER_PLAYER = True, 1
    assert ok(quick_play(ada))["id"] == ok(quick_play(ada))["id"]
    refused(quick_play(ada, seats=3), 429, "rate_limited")


@pytest.mark.one_stack
def test_a_bad_wish_is_named_and_opens_nothing(api):
    ada = api.player()
    bad = {
        "game": ["chess", None],
        "seats": [1, 99, "2"],
        "turn_seconds": [None, 0, 604_801],
        "bots_after_seconds": [0, -1, 2_592_001, True],
        "options": [{}],
    }
    for field, values in bad.items():
        for value in values:
            problem = refused(quick_play(ada, **{field: value}), 400, "invalid_request")
            assert list(problem["errors"]) == [field]
    assert not MatchRow.objects.exists()
