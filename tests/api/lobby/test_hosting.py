"""What a host may do at an open table, and how long it stays open."""

import pytest

from events.log import times
from tests.support.lobby import listed, seated, send, sound_export
from tests.support.people import ok, refused


def test_a_kicked_player_loses_the_seat_and_cannot_come_back(api):
    host, pest, other = api.player(), api.player(), api.player()
    match = host.create(seats=3)
    ok(send(pest, match, "join"))
    kicked = ok(send(host, match, "kick", player=pest.id), 200)
    assert seated(kicked) == [host.id, "open", "open"]
    refused(send(pest, match, "join"), 403, "forbidden")
    assert listed(pest, joinable="true") == []
    assert ok(send(host, match, "kick", player=pest.id))["seq"] == kicked["seq"]
    assert seated(ok(send(other, match, "join"))) == [host.id, other.id, "open"]


def test_neither_an_invite_nor_a_reservation_undoes_a_kick(api):
    host, pest = api.player(), api.player()
    match = host.create(seats=3, visibility="private", reserved=[pest.id])
    ok(send(pest, match, "join"))
    assert ok(send(host, match, "kick", player=pest.id))["reserved"] == []
    refused(send(pest, match, "join", invite=match["invite"]), 403, "forbidden")
    assert listed(pest, invited="true") == []


def test_a_kick_leaves_a_log_of_the_first_format(api, clock):
    host, pest = api.player(), api.player()
    match = host.create(seats=3, reserved=[pest.id], rated=False)
    ok(send(pest, match, "join"))
    ok(send(host, match, "kick", player=pest.id))
    clock.wait(86_400)
    log = sound_export(host, match)
    assert log["format"] == "turnlog/1"
    assert [event["type"] for event in log["events"][-2:]] == ["seat.left", "match.abandoned"]


def test_a_kick_must_name_another_player_at_the_table(api):
    host, outsider = api.player(), api.player()
    match = host.create(seats=3)
    for player in (host.id, outsider.id, "", "x" * 5000, None, 3):
        problem = refused(send(host, match, "kick", player=player), 400, "invalid_request")
        assert list(problem["errors"]) == ["player"]
    assert host.match(match["id"])["seq"] == match["seq"]
    ok(send(outsider, match, "join"))


def test_only_the_host_runs_the_table_seated_or_not(api):
    host, ada, bob = api.player(), api.player(), api.player()
    match = host.create(seats=3, join=False)
    assert match["host"] == host.id
    ok(send(ada, match, "join"))
    for player in (ada, bob):
        refused(send(player, match, "kick", player=ada.id), 403, "forbidden")
        refused(send(player, match, "start"), 403, "forbidden")
        refused(send(player, match, "cancel"), 403, "forbidden")
    assert seated(ok(send(host, match, "start"))) == [ada.id, "bot", "bot"]


def test_starting_gives_every_free_seat_to_a_bot(api, clock):
    host, ada, bob = api.player(), api.player(), api.player()
    match = host.create(seats=5, bots=1)
    for player, route in ((ada, "join"), (bob, "join"), (ada, "leave")):
        ok(send(player, match, route))
    clock.wait(30)
    started = ok(send(host, match, "start"), 200)
    assert started["status"] == "playing"
    assert seated(started) == [host.id, "bot", bob.id, "bot", "bot"]
    assert ok(send(host, match, "start"))["seq"] == started["seq"]
    refused(send(host, match, "cancel"), 409, "wrong_status")
    refused(send(host, match, "kick", player=bob.id), 409, "wrong_status")
    for player in (host, bob):
        ok(send(player, match, "resign"))
    clock.work()
    assert sound_export(host, match)["format"] == "turnlog/2"


def test_starting_a_table_of_bots_alone_draws_on_their_budget(api, settings):
    host = api.player()
    first, second = host.create(join=False), host.create(join=False)
    settings.RATE_LIMITS = True
    settings.RATES = settings.RATES | {"BOT_EVENTS": (150, times.DAY)}
    ok(send(host, first, "start"))
    refused(send(host, second, "start"), 429, "rate_limited")


def test_a_cancelled_table_is_abandoned(api):
    host, late = api.player(), api.player()
    match = host.create()
    cancelled = ok(send(host, match, "cancel"), 200)
    assert cancelled["status"] == "abandoned"
    assert ok(send(host, match, "cancel"))["seq"] == cancelled["seq"]
    refused(send(late, match, "join"), 409, "wrong_status")
    refused(send(host, match, "start"), 409, "wrong_status")
    assert listed(late, joinable="true") == []
    assert sound_export(host, match)["format"] == "turnlog/2"


@pytest.mark.parametrize("seconds", [60, 2_592_000])
def test_a_table_stays_open_for_as_long_as_it_asked(api, clock, seconds):
    host = api.player()
    match = host.create(open_seconds=seconds)
    assert match["open_until"] == times.spell(clock.now + 1000 * seconds)
    clock.wait(seconds - 1)
    assert host.match(match["id"])["status"] == "open"
    clock.wait(1)
    assert host.match(match["id"])["status"] == "abandoned"
    assert sound_export(host, match)["format"] == "turnlog/2"


@pytest.mark.one_stack
def test_a_bad_field_of_a_new_table_is_named_and_opens_nothing(api):
    host = api.player()
    bad = {
        "open_seconds": [59, 2_592_001, None, "60", 60.5],
        "rated": [None, 0, "false"],
        "reserved": [[], host.id, ["nobody"], [host.id] * 33, [host.id, ""]],
    }
    for field, values in bad.items():
        for value in values:
            answer = host.post("/matches", game="faraway", seats=2, **{field: value})
            assert list(refused(answer, 400, "invalid_request")["errors"]) == [field]
    assert listed(host, hosted="true") == []


def test_an_id_with_a_nul_in_it_is_a_bad_request(api):
    host = api.player()
    refused(host.post("/matches", game="faraway", seats=2, reserved=["\0"]), 400, "invalid_request")
    refused(send(host, host.create(), "kick", player="\0"), 400, "invalid_request")
