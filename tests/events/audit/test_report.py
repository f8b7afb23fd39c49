"""The audit, as an operator reads it through the API."""

import json

import pytest

from events.clocks import heartbeat
from events.log import times
from tests.support.cases import dispute, play_some, rewrite, stored_log
from tests.support.people import ok, refused


def audit(operator, match_id):
    ok(operator.post(f"/matches/{match_id}/inspect"))
    return ok(operator.get(f"/matches/{match_id}/audit"))


def test_a_live_match_is_audited_after_an_inspection_and_never_shows_its_secret(api, operator):
    match_id, _ = api.table()
    secret = json.loads(stored_log(match_id)[0][0])["data"]["secret"]
    refused(operator.get(f"/matches/{match_id}/audit"), 403, "forbidden")
    found = audit(operator, match_id)
    assert found["verdict"]["status"] == "sound"
    assert [(i["operator"], i["seq"]) for i in found["inspections"]] == [
        (operator.id, found["seq"])
    ]
    assert found["ledgers"] == [] and found["rolls"]
    assert secret not in json.dumps(found)

    for change in ({"commitment": "0" * 64}, {"seats": "two"}, {"secret": secret + "0"}):
        rewrite(match_id, 1, lambda data, change=change: data.update(change))
        found = ok(operator.get(f"/matches/{match_id}/audit"))
        assert (found["verdict"]["status"], found["verdict"]["seq"]) == ("unsound", 1)
        assert secret[:16] not in json.dumps(found)


def test_a_clock_history_tells_renewals_pauses_answers_and_refusals(api, clock, operator):
    match_id, (ada, bob) = api.table(turn_seconds=60)
    start, prompt = clock.now, bob.match(match_id)["prompt"]

    def at(seconds):
        return times.spell(start + seconds * 1000)

    clock.serve(5)
    ada.move(match_id)
    clock.outage(20)
    heartbeat.beat()
    clock.work()
    ok(operator.post(f"/matches/{match_id}/pause"))
    clock.wait(100)
    ok(operator.post(f"/matches/{match_id}/resume"))
    clock.wait(55)
    clock.serve(2)
    late = prompt["choices"][0]["action"]
    refused(bob.act(match_id, late, prompt=prompt["id"]), 409, "stale_prompt")
    ok(operator.post(f"/matches/{match_id}/void"))
    clock.outage(500)
    heartbeat.beat()

    found = audit(operator, match_id)
    adas, bobs = (seat["prompts"] for seat in found["clocks"])
    assert (adas[0]["by"], adas[0]["closed_at"], adas[0]["changes"]) == ("player", at(5), [])
    assert (bobs[0]["id"], bobs[0]["kind"]) == (prompt["id"], prompt["kind"])
    assert (bobs[0]["opened_at"], bobs[0]["deadline"]) == (at(0), at(60))
    assert [(c["cause"], c["at"], c["deadline"]) for c in bobs[0]["changes"]] == [
        ("renewed", at(25), at(80)),
        ("paused", at(25), None),
        ("resumed", at(125), at(180)),
    ]
    assert (bobs[0]["by"], bobs[0]["closed_at"]) == ("timeout", at(180))
    assert {prompt["by"] for prompt in adas[1:] + bobs[1:]} == {"withdrawn"}
    assert found["outages"] == [{"from": at(5), "to": at(25)}]
    [noted] = found["refusals"]
    assert (noted["seat"], noted["arrived_at"], noted["code"]) == (1, at(182), "stale_prompt")
    assert (noted["prompt"], noted["action"]) == (prompt["id"], late)


@pytest.mark.parametrize("game", ["american-dictator", "globalliance"])
def test_ledgers_add_up_to_the_cash_and_every_action_closes_a_prompt(api, operator, game):
    match_id, players = api.table(game=game, seats=3)
    play_some(match_id, players, 30)
    found, events = audit(operator, match_id), operator.events(match_id, **{"as": "all"})

    cash = [seat["cash"] for seat in operator.match(match_id, **{"as": "all"})["view"]["seats"]]
    assert [ledger["balance"] for ledger in found["ledgers"]] == cash
    for ledger in found["ledgers"]:
        running = 0
        for line in ledger["lines"]:
            running += line["amount"]
            paid = events[line["seq"] - 1]["data"]
            assert (line["balance"], abs(line["amount"])) == (running, paid["amount"])
            assert {ledger["seat"], line["other"]} == {paid["payer"], paid["payee"]}

    actions = {
        (e["seq"], e["data"]["seat"], e["data"]["prompt"], e["data"]["deadline"])
        for e in events
        if e["type"] == "action"
    }
    assert len(actions) == 30 and actions == {
        (p["closed_seq"], clock["seat"], p["id"], p["deadline"])
        for clock in found["clocks"]
        for p in clock["prompts"]
        if p["by"] == "player"
    }
    assert found["rolls"] and all(r["recorded"] == r["recomputed"] for r in found["rolls"])


def test_a_changed_shuffle_stands_beside_the_true_one_and_a_receipt_shows_it(api, operator):
    match_id, (ada, _) = api.table()
    receipt = ada.move(match_id)["receipt"]
    case = dispute(ada, match_id, receipt=receipt)
    dispute(ada, match_id, receipt=receipt | {"seq": 2})
    assert case["has_receipt"] and "receipt" not in case
    before = audit(operator, match_id)
    assert sorted(r["check"]["status"] for r in before["receipts"]) == ["forged", "holds"]
    shuffle = before["rolls"][0]

    rewrite(match_id, shuffle["seq"], lambda data: data["regions"].reverse())

    after = audit(operator, match_id)
    assert (after["verdict"]["status"], after["verdict"]["seq"]) == ("unsound", shuffle["seq"])
    [roll] = after["rolls"]
    assert not roll["agrees"] and roll["recomputed"] == shuffle["recorded"]
    assert roll["recorded"]["regions"] == shuffle["recorded"]["regions"][::-1]
    checks = {r["dispute"]: r["check"]["status"] for r in after["receipts"]}
    assert checks[case["id"]] == "contradicted"
