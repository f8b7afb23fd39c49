"""A match waits for its last person before bots play it out."""

import pytest

from events.engine import loading
from events.log import times
from events.proof import projections
from tests.support.people import ok

DAY = 86_400


def abandoned(api, clock, turn_seconds=60, **terms):
    """A match whose people have all just gone on autopilot."""
    match_id, players = api.table(turn_seconds=turn_seconds, **terms)
    clock.work()
    while any(seat["control"] == "player" for seat in players[0].match(match_id)["seats"]):
        clock.wait(turn_seconds)
    return match_id, players[0]


@pytest.mark.parametrize(("turn_seconds", "wait"), [(60, 300), (3 * DAY, DAY)])
def test_it_waits_five_turn_clocks_or_a_day_even_after_a_rebuild(api, clock, turn_seconds, wait):
    match_id, ada = abandoned(api, clock, turn_seconds, bots=1)
    before = ada.match(match_id)
    assert {each["deadline"] for each in before["waiting_on"]} == {
        times.spell(clock.now + 1000 * wait)
    }
    assert projections.differences(match_id) == []
    projections.drop(match_id)
    loading.restore(match_id)
    clock.wait(wait - 0.001)
    assert ada.match(match_id)["seq"] == before["seq"]
    clock.wait(0.001)
    assert ada.match(match_id)["status"] == "finished"


def test_a_person_who_comes_back_has_a_whole_turn_and_is_waited_for_again(api, clock):
    match_id, ada = abandoned(api, clock)
    clock.wait(240)
    while ada.match(match_id)["prompt"] is None:
        match_id, ada = abandoned(api, clock)
        clock.wait(240)
    back = ok(ada.post(f"/matches/{match_id}/reclaim"))
    assert back["prompt"]["deadline"] == times.spell(clock.now + 60_000)
    for _ in range(4):
        clock.wait(60)
    after = ada.match(match_id)
    assert (after["status"], after["seats"][0]["control"]) == ("playing", "autopilot")


def test_a_pause_lengthens_the_wait(api, clock, operator):
    match_id, ada = abandoned(api, clock, bots=1)
    ok(operator.post(f"/matches/{match_id}/pause"))
    clock.wait(1000)
    ok(operator.post(f"/matches/{match_id}/resume"))
    clock.wait(299)
    assert ada.match(match_id)["status"] == "playing"
    clock.wait(1)
    assert ada.match(match_id)["status"] == "finished"


def test_it_begins_too_when_the_last_person_present_resigns(api, clock):
    match_id, (ada, bob) = api.table(seats=3, bots=1, turn_seconds=60)
    while ada.match(match_id)["seats"][0]["control"] == "player":
        if not bob.move(match_id):
            clock.wait(60)
        clock.work()
    seq = ok(bob.post(f"/matches/{match_id}/resign"))["seq"]
    clock.wait(299)
    assert ada.match(match_id)["seq"] == seq
    clock.wait(1)
    assert ada.match(match_id)["status"] == "finished"
