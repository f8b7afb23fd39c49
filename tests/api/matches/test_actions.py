"""Acting: prompts, refusals, receipts and retries."""

import pytest

from events.log.receipts import is_signed
from events.storage import refusals
from events.storage.models import RefusedAction
from tests.support.people import ok, play_out, refused


def first_choice(player, match_id):
    prompt = player.match(match_id)["prompt"]
    return prompt["choices"][0]["action"], prompt["id"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("faraway", {"advanced_setup": True}),
        ("american-dictator", {"max_rounds": 8}),
        ("globalliance", {"max_rounds": 4}),
    ],
)
def test_a_client_that_knows_no_game_plays_each_to_its_score(api, clock, game, options):
    match_id, players = api.table(seats=3, bots=1, game=game, options=options)
    match = play_out(match_id, players, idle=clock.work)
    assert (match["status"], match["prompt"], match["waiting_on"]) == ("finished", None, [])
    assert all(match["result"]["lines"])
    english, french = (players[0].events(match_id, lang=lang) for lang in ("en", "fr"))
    assert [event["seq"] for event in english] == list(range(1, match["seq"] + 1))
    assert [event["type"] for event in english[-2:]] == ["match.ended", "match.scored"]
    assert english[-1]["data"]["standings"] == match["result"]["standings"]
    assert all(en["text"] != fr["text"] for en, fr in zip(english, french, strict=True))


def test_an_action_is_answered_with_its_events_and_a_receipt_for_the_click(api):
    match_id, (ada, _) = api.table()
    action, prompt = first_choice(ada, match_id)
    acted = ok(ada.act(match_id, action, prompt=prompt))
    first, last, receipt = acted["events"][0], acted["events"][-1], acted["receipt"]
    assert acted["events"] == ada.events(match_id, after=prompt)
    assert first["data"] | {"deadline": None} == {
        "seat": 0,
        "by": "player",
        "action": action,
        "prompt": prompt,
        "deadline": None,
    }
    assert (receipt["match"], receipt["seq"], receipt["hash"]) == (
        match_id,
        last["seq"],
        last["hash"],
    )
    assert receipt["action"] == {"seq": first["seq"], "seat": 0, "action": action}
    assert is_signed(receipt)
    assert not is_signed(receipt | {"seq": 1})


def test_a_rivals_simultaneous_move_changes_neither_the_prompt_nor_its_deadline(api, clock):
    match_id, (ada, bob) = api.table()
    before = bob.match(match_id)["prompt"]
    clock.serve(30)
    ada.move(match_id)
    assert bob.match(match_id)["prompt"] == before


def test_refusals_change_nothing_and_are_recorded(api, clock):
    match_id, (ada, bob) = api.table()
    action, prompt = first_choice(ada, match_id)
    illegal = refused(bob.act(match_id, action), 422, "illegal_action")
    assert illegal["rule"] == "F4"
    refused(ada.act(match_id, action, prompt=prompt - 1), 409, "stale_prompt")
    refused(ada.act(match_id, {"type": "my name is Ada"}), 400, "invalid_request")
    refused(api.player().act(match_id, action), 403, "not_seated")
    refused(api.anonymous.act(match_id, action), 401, "unauthenticated")
    assert ada.match(match_id)["seq"] == prompt
    ok(ada.act(match_id, action))
    refused(ada.act(match_id, action), 409, "not_your_turn")
    refused(ada.act(match_id, action, prompt=prompt), 409, "stale_prompt")
    recorded = RefusedAction.objects.filter(match=match_id, arrived_at=clock.now).order_by("id")
    assert list(recorded.values_list("seat", "code", "prompt")) == [
        (1, "illegal_action", None),
        (0, "stale_prompt", prompt - 1),
        (0, "invalid_request", None),
        (0, "not_your_turn", None),
        (0, "stale_prompt", prompt),
    ]
    assert recorded[2].action == "null"


def test_only_a_seats_latest_refusals_are_kept(api, monkeypatch):
    monkeypatch.setattr(refusals, "KEPT_FOR_EACH_SEAT", 3)
    match_id, (ada, bob) = api.table()
    action = {"type": "play_region", "card": 1}
    for player, prompt in [(bob, 100), *((ada, prompt) for prompt in range(101, 106))]:
        refused(player.act(match_id, action, prompt=prompt), 409, "stale_prompt")
    assert sorted(RefusedAction.objects.values_list("prompt", flat=True)) == [100, 103, 104, 105]


@pytest.mark.parametrize("card", [True, 1.5, 3.0, "3", None, 2**53])
def test_only_an_integer_is_an_integer(api, card):
    match_id, (ada, _) = api.table()
    response = ada.act(match_id, {"type": "play_region", "card": card})
    assert list(refused(response, 400, "invalid_request")["errors"]) == ["action.card"]


def test_a_late_click_does_not_land_on_the_next_decision(api, clock):
    match_id, (ada,) = api.table(bots=1, game="american-dictator", turn_seconds=10)
    clock.work()
    old = ada.match(match_id)["prompt"]["id"]
    clock.wait(10)
    action, _ = first_choice(ada, match_id)
    refused(ada.act(match_id, action, prompt=old), 409, "stale_prompt")


def test_a_retry_with_its_key_gets_the_same_events_and_receipt(api):
    match_id, (ada, bob) = api.table()
    action, _ = first_choice(ada, match_id)
    first = ok(ada.act(match_id, action, key="k"))
    ok(bob.act(match_id, first_choice(bob, match_id)[0], key="k"))  # Keys are each player's own.
    seq = ada.match(match_id)["seq"]
    again = ok(ada.act(match_id, action, key="k"))
    assert (again["events"], again["receipt"]) == (first["events"], first["receipt"])
    assert again["match"]["seq"] == seq


def test_a_key_is_for_one_request_and_a_refusal_does_not_use_it_up(api):
    match_id, (ada, _) = api.table()
    other = ada.create(bots=1)["id"]
    action, _ = first_choice(ada, match_id)
    refused(ada.act(match_id, {"type": "keep_sanctuary", "card": 1}, "k"), 422, "illegal_action")
    ok(ada.act(match_id, action, key="k"))
    for response in (
        ada.act(match_id, action | {"card": 0}, key="k"),
        ada.act(other, action, key="k"),
        ada.post("/matches", {"Idempotency-Key": "k"}, game="faraway", seats=2),
    ):
        refused(response, 422, "idempotency_key_reused")


def test_creating_twice_with_one_key_makes_one_match(api):
    ada = api.player()
    first = ada.create(headers={"Idempotency-Key": "k"})
    ok(api.player().post(f"/matches/{first['id']}/join"))
    again = ada.create(headers={"Idempotency-Key": "k"})
    assert (again["id"], again["receipt"]) == (first["id"], first["receipt"])
    assert len(ok(ada.get("/matches"))["results"]) == 1


def test_keys_are_kept_for_more_than_a_day_and_then_forgotten(api, clock):
    from events.clocks import tasks

    ada = api.player()
    ids = []
    for hours in (0, 25, 25):
        clock.serve(hours * 3600)
        tasks.tidy()
        ids.append(ada.create(headers={"Idempotency-Key": "k"})["id"])
    assert ids[0] == ids[1] != ids[2]
