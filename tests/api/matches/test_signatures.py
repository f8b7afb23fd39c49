"""Signed actions, undos and resignations, through the API."""

import json

import msgspec
import pytest

from events.engine import commit
from events.signatures.models import Signature
from events.storage.models import MatchRow
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import OPTIONS, save
from tests.events.proof.test_javascript import node
from tests.events.signatures.test_forgeries import honest
from tests.support.people import ok, refused
from tests.support.signing import SeatKey, SigningPerson, signed_table

ORDER_8 = "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"


def assert_hash_is_its_events(player, match_id, **query):
    prompt = player.match(match_id, **query)["prompt"]
    assert prompt["hash"] == player.events(match_id)[prompt["id"] - 1]["hash"]


def test_a_prompt_has_its_events_hash_however_the_match_is_loaded(api, monkeypatch):
    match_id, (ada, bo, cy) = signed_table(api, 3, undo=True)
    ada.move(match_id)
    ada.undo(match_id)
    seq = bo.move(match_id)["match"]["seq"]
    for player in (ada, cy):
        assert_hash_is_its_events(player, match_id)
    MatchRow.objects.all().delete()
    assert_hash_is_its_events(ada, match_id)

    # As 1.0.0 stored it, a prompt has four fields. Reading it must not fold the log again.
    row = MatchRow.objects.get()
    snapshot = msgspec.msgpack.decode(bytes(row.snapshot))
    [waiting] = [part for part in snapshot[4] if isinstance(part, dict) and 2 in part]
    for prompt in waiting.values():
        del prompt[4:]
    MatchRow.objects.update(snapshot=msgspec.msgpack.encode(snapshot))
    commit.forget(match_id)
    assert turnlog("rebuild", "--check").code == 0
    with monkeypatch.context() as patched:
        patched.delattr("events.storage.history.replay")
        assert_hash_is_its_events(cy, match_id)
        ada.move(match_id)
    assert_hash_is_its_events(cy, match_id, at=seq)


def test_a_wrong_signature_changes_nothing(api):
    match_id, (ada, bo) = signed_table(api, undo=True)
    before = ada.match(match_id)
    prompt = before["prompt"]
    action, other = (choice["action"] for choice in prompt["choices"][:2])
    right = ada.key.move(match_id, 0, prompt, action)
    for wrong in (
        bo.key.move(match_id, 0, prompt, action),
        ada.key.move(match_id, 1, prompt, action),
        ada.key.move(match_id, 0, prompt, other),
        ada.key.move("another", 0, prompt, action),
        ada.key.move(match_id, 0, prompt | {"hash": "00" * 32}, action),
        right[:-2],
        "",
    ):
        problem = refused(ada.act(match_id, action, signature=wrong), 422, "bad_signature")
        assert f'"hash":"{prompt["hash"]}"' in problem["detail"]
    refused(ada.act(match_id, action, prompt=1, signature=right), 409, "stale_prompt")
    assert ada.match(match_id)["seq"] == before["seq"]

    acted, again = (ok(ada.act(match_id, action, "once", signature=right)) for _ in range(2))
    seq = acted["receipt"]["action"]["seq"]
    assert again["receipt"] == acted["receipt"]
    refused(ada.post(f"/matches/{match_id}/undo", seq=seq, signature=right), 422, "bad_signature")
    refused(ada.post(f"/matches/{match_id}/resign", signature=right), 422, "bad_signature")
    assert ada.match(match_id)["seq"] == acted["match"]["seq"]
    assert list(Signature.objects.values_list("seq", "signature")) == [(seq, right)]


@pytest.mark.one_stack
@pytest.mark.parametrize("entropy", ["", "c0ffee", "01" + "00" * 31, "00" * 32, ORDER_8])
def test_a_seat_with_no_key_of_large_order_plays_unsigned(api, entropy):
    ada = api.player()
    match = ada.create(bots=1, join=False)
    match = ok(ada.post(f"/matches/{match['id']}/join", entropy=entropy))
    action, for_any_message = match["prompt"]["choices"][0]["action"], "58" + "66" * 31 + "01"
    answer = ada.act(match["id"], action, signature=for_any_message + "00" * 31)
    assert "can't sign" in refused(answer, 422, "bad_signature")["detail"]
    ok(ada.act(match["id"], action))


def test_signatures_are_shown_only_at_the_end_and_the_audit_checks_them(
    api, clock, operator, tmp_path
):
    match_id, (ada, bo) = signed_table(api, undo=True)
    receipt = ada.move(match_id)["receipt"]
    undone = ada.undo(match_id)["seq"]
    unsigned = ok(bo.act(match_id, bo.match(match_id)["prompt"]["choices"][0]["action"]))
    ada.move(match_id)
    ok(operator.post(f"/matches/{match_id}/inspect"))
    audit = ok(operator.get(f"/matches/{match_id}/audit"))
    shown = json.dumps([audit, *(p.events(match_id) for p in (ada, bo)), bo.match(match_id)])
    assert not [row for row in Signature.objects.all() if row.signature in shown]
    mine, theirs = audit["signatures"]
    assert (mine["key"], len(mine["signed"]), mine["unsigned"]) == (ada.key.public, 3, [])
    assert (theirs["signed"], theirs["unsigned"]) == ([], [unsigned["receipt"]["action"]["seq"]])
    refused(bo.get(f"/matches/{match_id}/export"), 409, "wrong_status")

    ada.resign(match_id)
    ada.resign(match_id)
    clock.work()
    assert turnlog("rebuild").code == 0
    answer = bo.get(f"/matches/{match_id}/export")
    log = ok(answer)
    assert int(answer.headers.get("content-length", len(answer.content))) == len(answer.content)
    types = [log["events"][int(seq) - 1]["type"] for seq in log["signatures"]]
    assert types == ["action", "action.undone", "action", "seat.resigned"]
    file, kept = save(tmp_path, log), save(tmp_path, receipt, "receipt.json")
    ran = turnlog("verify", file, "--signed", f"0={ada.key.public}", "--receipt", kept)
    assert ran.code == 0 and f"took it back at event {undone}" in ran.out
    assert f"took it back at event {undone}" in node(file, "--receipt", kept)[1]
    assert turnlog("verify", file, "--signed", "1").code == 1

    Signature.objects.filter(seq=undone).update(signature=log["signatures"][str(mine["signed"][0])])
    verdict = ok(operator.get(f"/matches/{match_id}/audit"))["verdict"]
    assert (verdict["status"], verdict["seq"]) == ("unsound", undone)
    assert turnlog("verify", "--all").code == 1


def test_an_import_keeps_signatures_and_adds_those_that_it_lacked(api, tmp_path):
    for log, stripped_first in ((honest("m1"), False), (honest("m2"), True)):
        if stripped_first:
            assert turnlog("import", save(tmp_path, log | {"signatures": {}})).code == 0
        assert turnlog("import", save(tmp_path, log)).code == 0
        exported = turnlog("export", log["events"][0]["data"]["match"]).out
        assert json.loads(exported)["signatures"] == log["signatures"]
    wrong = honest("m3") | {"signatures": honest("m1")["signatures"]}
    assert turnlog("import", save(tmp_path, wrong)).code == 1


@pytest.mark.one_stack
@pytest.mark.parametrize("game", OPTIONS)
def test_a_signed_match_of_any_game_is_in_the_first_format(api, clock, tmp_path, game):
    match_id, players = signed_table(api, 2, game, rules_version="latest")
    for _ in range(6):
        assert any(player.move(match_id) for player in players)
    players[0].resign(match_id)
    clock.work()
    log = ok(players[0].get(f"/matches/{match_id}/export"))
    assert log["format"] == "turnlog/1"
    assert turnlog("verify", save(tmp_path, log), "--signed", "0", "--signed", "1").code == 0


@pytest.mark.one_stack
def test_quick_play_and_a_rematch_seat_a_player_with_their_key(api, clock, tmp_path):
    players = [SigningPerson(api.player()) for _ in range(2)]

    def sit_and_play(route, bots=0, **body):
        for player in players[: 2 - bots]:
            player.key = SeatKey()
            match_id = ok(player.post(route, entropy=player.key.public, **body))["id"]
        players[0].move(match_id)
        players[0].resign(match_id)
        clock.work()
        file = save(tmp_path, ok(players[0].get(f"/matches/{match_id}/export")))
        demands = [f"--signed={n}={p.key.public}" for n, p in enumerate(players[: 2 - bots])]
        assert turnlog("verify", file, *demands).code == 0
        return match_id

    first = sit_and_play("/quick-play", game="faraway", seats=2)
    sit_and_play(f"/matches/{first}/rematch")
    with_a_bot = players[0].create(bots=1)["id"]
    ok(players[0].post(f"/matches/{with_a_bot}/resign"))
    clock.work()
    sit_and_play(f"/matches/{with_a_bot}/rematch", bots=1)
