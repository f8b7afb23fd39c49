"""Inspecting, pausing, resuming and voiding."""

import pytest

from events.clocks import heartbeat
from events.log import times
from events.storage import flags
from games.kit.registry import find
from tests.support.cases import promote
from tests.support.people import ok, refused


def deadline(player, match_id):
    return times.parse(player.match(match_id)["prompt"]["deadline"])


def test_no_player_may_oversee_nor_an_operator_with_a_seat(api):
    match_id, (ada, bob) = api.table()
    promote(bob)
    before = ada.match(match_id)["seq"]
    for person in (ada, bob, api.player()):
        refused(person.get(f"/matches/{match_id}/audit"), 403, "forbidden")
        for verb in ("inspect", "pause", "resume", "void"):
            refused(person.post(f"/matches/{match_id}/{verb}"), 403, "forbidden")
    assert ada.match(match_id)["seq"] == before


def test_inspecting_is_public_happens_once_and_unveils_to_that_operator_alone(api, operator):
    match_id, (ada, _) = api.table(visibility="private")
    colleague = promote(api.player())
    refused(operator.get(f"/matches/{match_id}", **{"as": "0"}), 403, "forbidden")
    for _ in range(2):
        ok(operator.post(f"/matches/{match_id}/inspect"), 200)
    told = [e["data"] for e in ada.events(match_id) if e["type"] == "match.inspected"]
    assert told == [{"operator": operator.id}]
    assert operator.match(match_id, **{"as": "0"})["view"] == ada.match(match_id)["view"]
    refused(colleague.get(f"/matches/{match_id}/audit"), 403, "forbidden")


def test_an_inspector_cannot_join(api, operator):
    match_id = api.player().create()["id"]
    ok(operator.post(f"/matches/{match_id}/inspect"))
    refused(operator.post(f"/matches/{match_id}/join"), 403, "forbidden")


def test_a_pause_keeps_the_time_that_was_left_and_what_an_outage_took(api, clock, operator):
    match_id, (ada, _) = api.table(turn_seconds=60)
    prompt = ada.match(match_id)["prompt"]
    clock.serve(10)
    clock.outage(30)
    heartbeat.beat()  # No worker has renewed the clocks yet.
    assert ok(operator.post(f"/matches/{match_id}/pause"))["status"] == "paused"
    refused(operator.post(f"/matches/{match_id}/pause"), 409, "wrong_status")
    refused(ada.act(match_id, prompt["choices"][0]["action"]), 409, "wrong_status")
    clock.wait(3600)
    assert ok(operator.post(f"/matches/{match_id}/resume"))["status"] == "playing"
    refused(operator.post(f"/matches/{match_id}/resume"), 409, "wrong_status")
    assert deadline(ada, match_id) == clock.now + 50_000
    assert ada.match(match_id)["prompt"]["id"] == prompt["id"]


@pytest.mark.parametrize("seats", [2, 3], ids=["playing", "open"])
def test_a_voided_match_is_over_for_good(api, clock, operator, seats):
    ada, bob = api.player(), api.player()
    match_id = ada.create(seats=seats)["id"]
    ok(bob.post(f"/matches/{match_id}/join"))
    voided = ok(operator.post(f"/matches/{match_id}/void"))
    assert (voided["status"], voided["result"], voided["waiting_on"]) == ("voided", None, [])
    refused(operator.post(f"/matches/{match_id}/void"), 409, "wrong_status")
    clock.wait(2 * 86_400)
    assert ada.match(match_id)["seq"] == voided["seq"]
    assert ok(operator.get(f"/matches/{match_id}/audit"))["verdict"]["status"] == "sound"


def test_a_match_whose_rules_raise_stays_flagged_until_an_operator_voids_it(
    api, clock, operator, monkeypatch
):
    stuck, (ada, _) = api.table(turn_seconds=60)
    sound, (cy, _) = api.table(game="american-dictator", turn_seconds=60)
    before = cy.match(sound)["seq"]
    monkeypatch.setattr(type(find("faraway")), "decide", lambda *_: 1 / 0)
    action = ada.match(stuck)["prompt"]["choices"][0]["action"]
    refused(ada.act(stuck, action), 503, "unavailable")
    clock.wait(61)
    assert cy.match(sound)["seq"] > before

    for verb in ("inspect", "pause", "resume"):
        ok(operator.post(f"/matches/{stuck}/{verb}"))
        assert [(f.match, f.error) for f in flags.flagged()] == [(stuck, "ZeroDivisionError")]
    assert ok(operator.get(f"/matches/{stuck}/audit"))["verdict"]["status"] == "sound"
    assert ok(operator.post(f"/matches/{stuck}/void"))["status"] == "voided"
    assert list(flags.flagged()) == []
    assert ok(ada.get(f"/matches/{stuck}/export"))["events"][-1]["type"] == "match.voided"
