"""Taking a move back, through the API."""

import random

import pytest

from events.clocks import heartbeat
from events.log import times
from events.proof.stored import check_receipt
from tests.support.engine import sound
from tests.support.people import ok, play_out, refused


def undo(player, match_id, seq):
    return player.post(f"/matches/{match_id}/undo", seq=seq)


def cannot(player, match_id, seq, words):
    before = player.match(match_id)
    assert words in refused(undo(player, match_id, seq), 409, "cannot_undo")["detail"]
    assert player.match(match_id)["seq"] == before["seq"]


def played(player, match_id):
    """The `seq` of a move that is made now."""
    return player.move(match_id)["receipt"]["action"]["seq"]


def test_a_region_goes_back_to_the_hand_and_the_log_keeps_both_events(api, clock):
    match_id, (ada, bo) = api.table(undo=True)
    before, rivals = ada.match(match_id), bo.match(match_id)["prompt"]
    assert (before["undo"], before["can_undo"]) == (True, None)
    clock.serve(30)
    acted = ada.move(match_id)
    seq = acted["match"]["can_undo"]
    assert seq == acted["receipt"]["action"]["seq"]
    assert bo.match(match_id)["can_undo"] is api.anonymous.match(match_id)["can_undo"] is None
    clock.serve(30)

    after = ok(undo(ada, match_id, seq), 200)
    assert (after["view"], after["can_undo"]) == (before["view"], None)
    assert after["prompt"] == before["prompt"] | {"id": after["seq"], "hash": after["hash"]}
    assert bo.match(match_id)["prompt"] == rivals
    action, laid, undone = bo.events(match_id, after=before["seq"], views="true")
    assert undone["data"] == {"seat": 0, "seq": seq, "deadline": before["prompt"]["deadline"]}
    assert undone["text"] == f"{ada.name} takes their last move back."
    assert "card" not in laid["data"] and "card" not in action["data"]["action"]
    assert laid["view"] != undone["view"] == bo.match(match_id, at=before["seq"])["view"]

    then = ada.match(match_id, at=acted["match"]["seq"])
    assert (then["view"], then["can_undo"]) == (acted["match"]["view"], seq)
    old = before["prompt"]
    refused(ada.act(match_id, old["choices"][0]["action"], prompt=old["id"]), 409, "stale_prompt")
    assert check_receipt(match_id, after["receipt"]).holds
    kept = check_receipt(match_id, acted["receipt"])
    assert kept.holds and f"took it back at event {after['seq']}" in kept.text
    assert sound(match_id)


def test_a_repeat_changes_nothing_and_never_undoes_a_later_move(api):
    match_id, (ada, _) = api.table(undo=True)
    seq = played(ada, match_id)
    assert ok(undo(ada, match_id, seq))["seq"] == ok(undo(ada, match_id, seq))["seq"]
    later = played(ada, match_id)
    cannot(ada, match_id, seq, f"last action is event {later}")


def test_only_the_last_action_and_only_by_its_own_seat(api):
    match_id, (ada, bo, cy) = api.table(seats=3, undo=True)
    cannot(ada, match_id, 1, "Nobody has acted")
    seq = played(ada, match_id)
    cannot(bo, match_id, seq, "another seat's")
    played(bo, match_id)
    assert ada.match(match_id)["can_undo"] is None
    cannot(ada, match_id, seq, "another seat's")
    cannot(cy, match_id, played(cy, match_id), "showed something hidden")


def test_not_in_a_match_without_undo_whose_log_stays_as_it_was(api, clock):
    match_id, (ada, bo) = api.table(undo=False, bank_seconds=None)
    cannot(ada, match_id, played(ada, match_id), "without `undo`")
    assert not {"undo", "bank_seconds"} & ada.events(match_id)[0]["data"].keys()
    assert "bank_ms" not in ada.match(match_id)["seats"][0]
    ok(bo.post(f"/matches/{match_id}/resign"))
    clock.work()
    assert ok(ada.get(f"/matches/{match_id}/export"))["format"] == "turnlog/1"


def test_not_a_roll(api):
    match_id, players = api.table(game="american-dictator", undo=True)
    roller = players[players[0].match(match_id)["waiting_on"][0]["seat"]]
    acted = ok(roller.act(match_id, {"type": "roll"}))
    assert acted["match"]["can_undo"] is None
    cannot(roller, match_id, acted["receipt"]["action"]["seq"], "drew dice")


def test_not_a_timeouts_default(api, clock):
    match_id, (ada, bo) = api.table(undo=True, turn_seconds=10)
    played(bo, match_id)
    clock.wait(10)
    timeout = [event for event in ada.events(match_id) if event["type"] == "action"][-1]
    cannot(ada, match_id, timeout["seq"], "timeout's")


@pytest.mark.parametrize(("seats", "words"), [(2, "has ended"), (3, "has resigned")])
def test_not_after_a_resignation(api, seats, words):
    match_id, (ada, bo, *_) = api.table(seats=seats, undo=True)
    seq = played(ada, match_id)
    ok(bo.post(f"/matches/{match_id}/resign"))
    cannot(ada, match_id, seq, words)


def test_three_times_for_each_decision(api):
    match_id, (ada, bo) = api.table(undo=True, turn_seconds=None)
    for _ in range(3):
        ok(undo(ada, match_id, played(ada, match_id)))
    seq = played(ada, match_id)
    assert ada.match(match_id)["can_undo"] is None
    cannot(ada, match_id, seq, "back 3 times")
    played(bo, match_id)
    drafter = (ada, bo)[ada.match(match_id)["waiting_on"][0]["seat"]]
    ok(undo(drafter, match_id, played(drafter, match_id)))


def test_not_once_the_deadline_has_passed_which_changes_the_etag(api, clock):
    match_id, (ada, _) = api.table(undo=True, turn_seconds=60)
    seq = played(ada, match_id)
    clock.serve(59.999)
    shown = ada.get(f"/matches/{match_id}")
    assert shown.json()["can_undo"] == seq
    clock.serve(0.001)
    again = ada.get(f"/matches/{match_id}", {"If-None-Match": shown.headers["etag"]})
    assert ok(again, 200)["can_undo"] is None
    cannot(ada, match_id, seq, "has run out")


@pytest.mark.parametrize("noticed_by", ["nobody", "a server", "a worker"])
def test_a_pause_and_an_outage_move_the_deadline(api, clock, operator, noticed_by):
    match_id, (ada, _) = api.table(undo=True, turn_seconds=60)
    deadline = times.parse(ada.match(match_id)["prompt"]["deadline"])
    seq = played(ada, match_id)
    ok(operator.post(f"/matches/{match_id}/pause"))
    clock.serve(100)
    assert ada.match(match_id)["can_undo"] is None
    refused(undo(ada, match_id, seq), 409, "wrong_status")
    ok(operator.post(f"/matches/{match_id}/resume"))
    clock.outage(200)
    if noticed_by != "nobody":
        heartbeat.beat()
    if noticed_by == "a worker":
        clock.work()
        assert ada.match(match_id)["can_undo"] == seq
    reopened = ok(undo(ada, match_id, seq))["prompt"]
    assert times.parse(reopened["deadline"]) == deadline + 300_000
    clock.wait(1)
    assert ada.match(match_id)["prompt"] == reopened
    assert sound(match_id)


def test_acting_and_undoing_does_not_keep_a_seat_from_autopilot(api, clock):
    match_id, (ada, bo) = api.table(undo=True, turn_seconds=10)
    while ada.match(match_id)["seats"][0]["control"] == "player":
        match = ada.match(match_id)
        if len(match["waiting_on"]) == 2:
            ok(undo(ada, match_id, played(ada, match_id)))
        if not bo.move(match_id):
            clock.wait(10)
    timeouts = [e for e in ada.events(match_id) if e["data"].get("by") == "timeout"]
    assert len(timeouts) == 3


@pytest.mark.parametrize("body", [{}, {"seq": 0}, {"seq": "7"}, {"seq": 7, "more": 1}])
def test_a_bad_body_is_refused(api, body):
    match_id, (ada, _) = api.table(undo=True)
    refused(ada.post(f"/matches/{match_id}/undo", **body), 400, "invalid_request")


def test_the_audit_reverses_an_undone_payment_and_the_export_is_of_the_second_format(
    api, clock, operator
):
    match_id, players = api.table(game="american-dictator", undo=True, options={"max_rounds": 30})
    rng = random.Random(0)
    while True:
        player = players[players[0].match(match_id)["waiting_on"][0]["seat"]]
        acted = player.move(match_id, rng)
        paid = [event for event in acted["events"] if event["type"] == "dictator.paid"]
        if paid and acted["match"]["can_undo"]:
            break
    undone = ok(undo(player, match_id, acted["match"]["can_undo"]))
    ok(player.post(f"/matches/{match_id}/resign"))
    clock.work()
    audit = ok(operator.get(f"/matches/{match_id}/audit"))
    assert audit["verdict"]["status"] == "sound"
    assert [ledger["balance"] for ledger in audit["ledgers"]] == [
        seat["cash"] for seat in undone["view"]["seats"]
    ]
    lines = [line for ledger in audit["ledgers"] for line in ledger["lines"]]
    assert {line["seq"] for line in lines if line["reason"] == "undone"} == {undone["seq"]}
    *_, answered, reopened = [
        prompt
        for prompt in audit["clocks"][undone["you"]]["prompts"]
        if prompt["undone_seq"] or prompt["id"] == undone["seq"]
    ]
    assert (answered["by"], answered["undone_seq"]) == ("player", reopened["id"])
    assert ok(player.get(f"/matches/{match_id}/export"))["format"] == "turnlog/2"


def test_a_rematch_keeps_undo_and_the_banks(api, clock):
    match_id, players = api.table(undo=True, bank_seconds=90)
    play_out(match_id, players, clock.work)
    again = ok(players[0].post(f"/matches/{match_id}/rematch"))
    assert (again["undo"], again["bank_seconds"]) == (True, 90)
