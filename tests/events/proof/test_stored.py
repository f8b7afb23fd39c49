"""A server's own matches, and rows that were changed behind the triggers."""

import pytest
from django.db import connection

from events.proof.stored import changed_editions, check_receipt, match_ids, verify_match
from events.storage import history
from events.storage.models import MatchRow, StoredEdition, StoredEvent
from tests.events.proof.logs import GAMES, OPTIONS, STRANGER, first, reseal, signed, spelt, verdict
from tests.events.proof.rows import behind_triggers, rewrite
from tests.support.people import ok


def some_moves(api, slug="faraway"):
    """A live match, its players, and the answer to its last move."""
    match_id, players = api.table(2, slug, options=OPTIONS[slug])
    for _ in range(3):
        answer = players[0].move(match_id) or players[1].move(match_id)
    return match_id, players, answer


def exported(match_id, players, clock):
    ok(players[0].post(f"/matches/{match_id}/resign"))
    clock.work()
    return ok(players[0].get(f"/matches/{match_id}/export"))


def found(match_id):
    verdict = verify_match(match_id)
    return verdict.status, verdict.seq


@pytest.mark.parametrize("slug", GAMES)
def test_a_live_match_is_sound_until_a_row_is_changed(api, slug, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    match_id, _, answer = some_moves(api, slug)
    verdict = verify_match(match_id)
    assert (verdict.status, verdict.events) == ("sound", answer["match"]["seq"])
    seq = answer["receipt"]["action"]["seq"]
    behind_triggers(f"UPDATE log_event SET body = replace(body, 'player', 'bot') WHERE seq = {seq}")
    assert found(match_id) == ("unsound", seq)


def test_any_damaged_row_gets_a_verdict(api):
    match_id, _, answer = some_moves(api)
    damages = ["body = ''", "body = '[]'", "body = '{}'", "body = body || ' '", "hash = ''"]
    damages += [f"body = '{{\"data\":{'[' * 5000}'", "seq = 1000 + seq"]
    if connection.vendor == "sqlite":
        damages += ["body = CAST(x'ff00' AS TEXT)", "hash = 7", "seq = 'seven'"]
    for seq, damage in zip(range(answer["match"]["seq"], 0, -1), damages, strict=False):
        behind_triggers(f"UPDATE log_event SET {damage} WHERE seq = {seq}")
        assert found(match_id) == ("unsound", seq), damage
        assert check_receipt(match_id, answer["receipt"]).status == "contradicted"
    behind_triggers("DELETE FROM log_event WHERE seq = 1")
    assert (found(match_id), list(match_ids())) == (("unsound", 1), [match_id])
    behind_triggers("DELETE FROM log_event")
    assert (found(match_id), list(match_ids())) == (("unsound", 1), [match_id])


def test_a_log_cut_short_shows_against_its_projection_or_a_receipt(api):
    match_id, _, answer = some_moves(api)
    seq = answer["receipt"]["action"]["seq"]
    behind_triggers(f"DELETE FROM log_event WHERE seq >= {seq}")
    assert found(match_id) == ("unsound", seq)
    MatchRow.objects.all().delete()
    assert found(match_id) == ("sound", None)
    check = check_receipt(match_id, answer["receipt"])
    assert (check.holds, check.status, check.seq) == (False, "contradicted", seq)


def test_a_changed_or_missing_edition_is_caught_though_the_same_is_built_in(api):
    match_id, _, answer = some_moves(api)
    assert list(changed_editions()) == []
    row = StoredEdition.objects.get()
    StoredEdition.objects.update(document=row.document.replace('"fame":0', '"fame":9', 1))
    assert found(match_id) == ("unsound", 1)
    assert list(changed_editions()) == [answer["match"]["edition"]]
    StoredEdition.objects.all().delete()
    assert "missing" in verify_match(match_id).text


def test_a_log_filed_under_another_id_is_caught(api):
    match_id, _, _ = some_moves(api)
    copies = [StoredEvent(match="copy", seq=e.seq, body=e.body, hash=e.hash) for e in rows()]
    StoredEvent.objects.bulk_create(copies)
    assert (found(match_id), found("copy")) == (("sound", None), ("unsound", 1))
    assert found("none") == ("unreadable", None)


def rows():
    return StoredEvent.objects.order_by("seq")


def test_each_roll_stands_beside_its_recomputation(api, clock):
    match_id, players = api.table(2)
    clock.wait(120)
    log = exported(match_id, players, clock)
    shuffle, default, _ = rolls = verify_match(match_id, rolls=True).rolls
    event = first(log, "faraway.decks_shuffled")
    assert (shuffle.seq, shuffle.k, shuffle.recorded) == (event["seq"], 0, event["data"])
    assert [(draw.kind, draw.result) for draw in shuffle.drawn] == [
        ("shuffle", event["data"][deck]) for deck in ("regions", "sanctuaries")
    ]
    assert (default.type, default.k) == ("action", 1)
    assert default.drawn[0].result == first(log, "action")["data"]["action"]
    assert all(roll.agrees for roll in rolls)

    event["data"]["regions"].reverse()
    body = spelt({key: event[key] for key in event if key != "hash"}).decode()
    behind_triggers("UPDATE log_event SET body = %s WHERE seq = %s", body, event["seq"])
    for chained_again in (False, True):
        if chained_again:
            rewrite(reseal(log))
        [rigged] = verify_match(match_id, rolls=True).rolls
        assert (rigged.agrees, rigged.recorded) == (False, event["data"])
        assert rigged.recomputed == shuffle.recorded


def test_a_roll_off_shows_each_seat_its_own_dice(api, clock):
    match_id, _ = api.table(2, "globalliance", turn_seconds=1)
    for _ in range(4):
        clock.wait(1)
    rolls = [r for r in verify_match(match_id, rolls=True).rolls if r.type.endswith("rolled_off")]
    assert len(rolls) >= 2
    assert all([draw.result for draw in roll.drawn] == roll.recorded["dice"] for roll in rolls)


def test_a_receipt_holds_only_under_our_key_for_this_match_and_this_log(api, clock):
    match_id, players, answer = some_moves(api)
    receipt = answer["receipt"]
    claims = {name: receipt[name] for name in ("match", "seq", "hash", "action")}
    assert check_receipt(match_id, receipt).holds and check_receipt(match_id, answer).holds
    for status, other in {
        "forged": receipt | {"seq": 3},
        "other_key": signed(STRANGER, **claims),
        "other_match": players[0].create()["receipt"],
        "malformed": [None],
    }.items():
        check = check_receipt(match_id, other)
        assert (check.holds, check.status) == (False, status)

    log = exported(match_id, players, clock)
    log["events"][receipt["action"]["seq"] - 1]["data"]["by"] = "timeout"
    rewrite(reseal(log))
    check = check_receipt(match_id, receipt)
    assert (check.status, check.seq) == ("contradicted", receipt["action"]["seq"])


def test_an_erased_account_leaves_its_match_sound(api, clock):
    match_id, (ada, bob), _ = some_moves(api)
    ok(ada.request("DELETE", "/me"))
    clock.work()
    answer = bob.get(f"/matches/{match_id}/export")
    assert ada.name not in answer.text
    assert found(match_id) == ("sound", None)
    assert verdict(ok(answer), keys=()).status == "sound"
