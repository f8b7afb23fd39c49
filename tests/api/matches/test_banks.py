"""Time banks, through the API."""

import pytest

from events.clocks import heartbeat
from events.log import times
from tests.support.engine import sound
from tests.support.people import ok, refused

TERMS = {"turn_seconds": 10, "bank_seconds": 60}


def banks(player, match_id, **query):
    return [seat["bank_ms"] for seat in player.match(match_id, **query)["seats"]]


def seconds_left(player, match_id):
    match = player.match(match_id)
    [deadline] = {waiting["deadline"] for waiting in match["waiting_on"]}
    return (times.parse(deadline) - times.parse(match["now"])) / 1000


def test_a_bank_is_spent_only_past_the_prompts_own_time(api, clock, operator):
    match_id, (ada, bo, _) = api.table(seats=3, **TERMS)
    assert (seconds_left(ada, match_id), banks(ada, match_id)) == (70, [60_000] * 3)
    clock.wait(10)
    in_time = ada.move(match_id)["match"]["seq"]
    clock.wait(15.5)
    assert banks(ada, match_id) == [60_000] * 3  # As of the last event.
    bo.move(match_id)
    assert banks(ada, match_id) == [60_000, 44_500, 44_500]
    clock.wait(44.5)
    assert banks(ada, match_id) == [60_000, 44_500, 0]
    [drafter] = ada.match(match_id)["waiting_on"]
    assert seconds_left(ada, match_id) == (70, 54.5, 10)[drafter["seat"]]
    assert banks(ada, match_id, at=in_time) == [60_000] * 3
    ok(operator.post(f"/matches/{match_id}/inspect"))
    audit = ok(operator.get(f"/matches/{match_id}/audit"))
    firsts = [clock["prompts"][0] for clock in audit["clocks"]]
    assert [(p["bank_ms"], p["bank_spent_ms"], p["by"]) for p in firsts] == [
        (60_000, 0, "player"),
        (60_000, 15_500, "player"),
        (60_000, 60_000, "timeout"),
    ]
    assert sound(match_id)


def test_a_late_action_empties_the_bank_and_no_more(api, clock):
    match_id, (ada, _) = api.table(**TERMS)
    clock.serve(500)
    ada.move(match_id)
    assert banks(ada, match_id) == [0, 0]


def test_a_pause_gives_bank_time_back(api, clock, operator):
    match_id, (ada, _) = api.table(**TERMS)
    clock.wait(20)
    ok(operator.post(f"/matches/{match_id}/pause"))
    clock.wait(1000)
    ok(operator.post(f"/matches/{match_id}/inspect"))
    assert banks(ada, match_id) == [50_000] * 2
    ok(operator.post(f"/matches/{match_id}/resume"))
    clock.wait(5)
    ada.move(match_id)
    assert banks(ada, match_id) == [45_000] * 2
    assert sound(match_id)


@pytest.mark.parametrize("noticed_by", ["nobody", "a server", "a worker"])
def test_an_outage_gives_bank_time_back_however_soon_the_player_acts(api, clock, noticed_by):
    match_id, (ada, bo) = api.table(**TERMS)
    clock.wait(20)
    clock.outage(300)
    if noticed_by != "nobody":
        heartbeat.beat()
    if noticed_by == "a worker":
        clock.work()
    ada.move(match_id)
    assert banks(ada, match_id) == [50_000] * 2
    clock.wait(1)
    assert seconds_left(bo, match_id) == 49
    assert sound(match_id)


def test_an_undo_charges_its_seat_for_the_interval_and_the_next_seat_nothing(api, clock):
    match_id, players = api.table(undo=True, **TERMS)
    for player in players:
        player.move(match_id)
    seat = players[0].match(match_id)["waiting_on"][0]["seat"]
    drafter = players[seat]
    clock.wait(15)
    seq = drafter.move(match_id)["match"]["can_undo"]
    assert banks(drafter, match_id)[seat] == 55_000
    clock.wait(30)
    ok(drafter.post(f"/matches/{match_id}/undo", seq=seq))
    assert seconds_left(drafter, match_id) == 25
    drafter.move(match_id)
    assert banks(drafter, match_id) == [60_000 if n != seat else 25_000 for n in range(2)]
    assert sound(match_id)


def test_the_wait_for_absent_people_costs_no_bank(api, clock):
    match_id, (ada,) = api.table(bots=1, **TERMS)
    while ada.match(match_id)["seats"][0]["control"] == "player":
        clock.wait(10)
    clock.wait(30)
    ok(ada.post(f"/matches/{match_id}/reclaim"))
    clock.work()
    assert banks(ada, match_id) == [0, 60_000]
    assert 0 < seconds_left(ada, match_id) <= 10
    assert sound(match_id)


def test_a_bank_stays_spent_when_the_match_ends(api, clock):
    match_id, (ada, bo) = api.table(**TERMS)
    clock.wait(30)
    ok(bo.post(f"/matches/{match_id}/resign"))
    clock.wait(30)
    assert banks(ada, match_id) == [40_000] * 2
    assert ok(ada.get(f"/matches/{match_id}/export"))["format"] == "turnlog/2"


@pytest.mark.parametrize(
    "terms",
    [{"bank_seconds": 0}, {"bank_seconds": 2_592_001}, {"bank_seconds": 9, "turn_seconds": None}],
)
def test_a_bank_needs_a_clock_and_has_limits(api, terms):
    asked = api.player().post("/matches", game="faraway", seats=2, **terms)
    assert "bank_seconds" in refused(asked, 400, "invalid_request")["detail"]
