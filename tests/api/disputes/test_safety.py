"""Rulings that can't do harm by accident, and disputes that are filed once."""

import pytest

from events.disputes.models import Dispute
from events.players.models import Player
from events.ratings import forecast
from events.ratings.models import RatingRow
from tests.support.cases import dispute, play_some, stored_log
from tests.support.people import ok, refused


def resigned(clock, players):
    """A rated match that the last of these players has lost."""
    match_id = players[0].create(seats=len(players))["id"]
    for player in players[1:]:
        ok(player.post(f"/matches/{match_id}/join"))
    play_some(match_id, players, len(players))
    for player in players[1:]:
        ok(player.post(f"/matches/{match_id}/resign"))
    clock.wait(1)
    return match_id


def amend(*standings, **more):
    changes = [{"seat": seat} | change for seat, change in enumerate(standings)]
    return {"outcome": "upheld", "remedy": "amend", "standings": changes, **more}


def test_what_was_decided_before_a_change_is_refused_and_moves_are_no_change(api, operator):
    match_id, players = api.table()
    case, path = dispute(players[0], match_id), f"/matches/{match_id}"
    seen = players[0].match(match_id)["seq"]
    play_some(match_id, players, 3)
    paused = ok(operator.post(f"{path}/pause", seen=seen))["seq"]
    ok(operator.post(f"{path}/resume", seen=paused))
    before = stored_log(match_id)
    for route, body in [
        (f"{path}/pause", {}),
        (f"{path}/resume", {}),
        (f"{path}/void", {}),
        (f"/disputes/{case['id']}/ruling", {"outcome": "rejected"}),
        (f"/disputes/{case['id']}/preview", {"outcome": "upheld", "remedy": "void"}),
    ]:
        told = refused(operator.post(route, seen=seen, **body), 409, "stale_match")["detail"]
        assert told.endswith(f"#{paused}: It was paused. #{paused + 1}: It was resumed.")
    refused(operator.post(f"{path}/void", seen=999), 400, "invalid_request")
    assert stored_log(match_id) == before and Dispute.objects.get().status == "open"
    assert ok(operator.post(f"{path}/void"))["status"] == "voided"


def test_an_amendment_is_told_by_name_and_marks_only_the_score_that_changed(api, clock, operator):
    ada, bob = api.player("Ada {0}"), api.player("Bob")
    match_id = resigned(clock, [ada, bob])
    seen, case = ada.match(match_id)["seq"], dispute(bob, match_id)
    ok(operator.post(f"/disputes/{case['id']}/ruling", **amend({"score": 99}, {})))
    kept = ada.match(match_id)["result"]["standings"][1]["score"]
    late = refused(operator.post(f"/matches/{match_id}/void", seen=seen), 409, "stale_match")
    assert late["detail"].endswith(f"It was amended: 1. Ada {{0}} (99) and 2. Bob ({kept}).")
    sheets = ada.match(match_id)["result"]["lines"]
    assert ["as amended" in str(lines) for lines in sheets] == [True, False]


@pytest.mark.parametrize("ruling", [amend({"rank": 2}, {"rank": 1}), {"remedy": "void"}])
def test_a_preview_writes_nothing_and_gives_the_ratings_that_follow(
    api, clock, operator, monkeypatch, ruling
):
    ada, bob, cy = api.player(), api.player(), api.player()
    match_id = resigned(clock, [ada, bob])
    for pair in ([bob, cy], [cy, ada]):
        resigned(clock, pair)
    path, ruling = f"/disputes/{dispute(bob, match_id)['id']}", {"outcome": "upheld"} | ruling

    def ratings():
        return [RatingRow.objects.get(player=each.id).points / 1000 for each in (ada, bob)]

    log, before = stored_log(match_id), ratings()
    effect = ok(operator.post(f"{path}/preview", **ruling))
    assert (stored_log(match_id), ratings(), Dispute.objects.get().status) == (log, before, "open")
    monkeypatch.setattr(forecast, "MOST_MATCHES", 1)
    far = ok(operator.post(f"{path}/preview", **ruling))["seats"][0]["after"]
    assert far == effect["seats"][0]["after"] | {"rating": None}

    ok(operator.post(f"{path}/ruling", seen=effect["seen"], **ruling))
    clock.work()
    assert [seat["before"]["rating"] for seat in effect["seats"]] == before != ratings()
    assert [seat["after"]["rating"] for seat in effect["seats"]] == ratings()
    ranks = [2, 1] if ruling["remedy"] == "amend" else [None, None]
    assert [seat["after"]["rank"] for seat in effect["seats"]] == ranks


@pytest.mark.one_stack
def test_a_rank_that_is_left_out_follows_the_scores(api, clock, operator):
    ada, bob = api.player(), api.player()
    match_id = ada.create(seats=4, bots=2)["id"]
    ok(bob.post(f"/matches/{match_id}/join"))
    for player in (bob, ada):
        ok(player.post(f"/matches/{match_id}/resign"))
    clock.work()
    path = f"/disputes/{dispute(ada, match_id)['id']}/preview"
    for standings, ranks in [
        (({}, {}, {"score": 500}, {"score": 600}), [3, 4, 2, 1]),
        (({}, {}, {"score": 500}, {"score": 500}), [3, 4, 1, 1]),
        (({}, {"score": 900}, {"score": 600}, {"score": 500}), [3, 4, 1, 2]),
        (({}, {"rank": 1}, {"score": 500}, {"score": 600}), [4, 1, 3, 2]),
    ]:
        effect = ok(operator.post(path, **amend(*standings)))
        assert [seat["after"]["rank"] for seat in effect["seats"]] == ranks
    same = ok(operator.post(path, **amend({}, {}, {}, {})))["seats"]
    assert all(seat["before"] == seat["after"] for seat in same)


def test_filing_counts_once_for_a_key_and_has_a_rate(api, settings):
    match_id, (ada, _) = api.table()
    settings.RATE_LIMITS, settings.RATES = True, settings.RATES | {"DISPUTES": (2, 3_600_000)}

    def file(key, reason="Rigged."):
        headers = {"Idempotency-Key": key}
        return ada.post(f"/matches/{match_id}/disputes", headers, seq=1, reason=reason)

    first = ok(file("a"), 201)
    refused(file("a", "Another."), 422, "idempotency_key_reused")
    ok(file("b"), 201)
    refused(file("c"), 429, "rate_limited")
    assert ok(file("a"), 201) == first and Dispute.objects.count() == 2


def test_the_inbox_tells_of_a_ruling_only_if_asked(live, live_site):
    """Another process rules, which on the embedded stack sends the server no hint."""
    match_id, (ada, bob) = live.table()
    case = dispute(ada, match_id)["id"]
    ruling = f"""from events.disputes.complaints import *
rule("{case}", Caller("olga", True), Ruling("upheld", "void"))"""
    with ada.stream("/me/stream", rulings="true") as asked, ada.stream("/me/stream") as plain:
        assert next(asked)[1] == next(plain)[1] == "turn"
        assert live_site.run("shell", "-c", ruling).returncode == 0
        assert next(asked)[1:] == ("ruling", ok(ada.get(f"/disputes/{case}")))
        ok(bob.post(f"/matches/{ada.create()['id']}/join"))
        assert next(plain)[1] == "turn"


@pytest.mark.one_stack
def test_the_story_blames_no_operator_for_a_void_that_an_erasure_caused(api):
    ada = api.player()
    match_id = ada.create(bots=2, join=False)["id"]
    ok(ada.request("DELETE", "/me"))
    last = api.anonymous.events(match_id)[-1]
    assert last["text"] == "The match is voided: the account that opened it has been erased."
    assert last["data"]["operator"] == "erasure" and not Player.objects.filter(id=ada.id).exists()
