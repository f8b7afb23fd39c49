"""The cap on a player's matches that are not over."""

import pytest

from events.lobby import caps
from tests.support.people import ok, refused


@pytest.fixture
def ada(api, limit, settings):
    settings.MAX_MATCHES_PER_PLAYER = 2
    return api.player()


def test_seats_and_tables_opened_for_others_both_count(api, ada):
    ada.create(bots=2, join=False)
    joined, other = api.player().create(seats=3)["id"], api.player().create()["id"]
    ok(ada.post(f"/matches/{joined}/join"))
    problem = refused(ada.post("/matches", game="faraway", seats=2), 429, "rate_limited")
    assert "2 matches that are not over" in problem["detail"]
    refused(ada.post(f"/matches/{other}/join"), 429, "rate_limited")
    ok(ada.post(f"/matches/{joined}/join"))  # Joining twice stays harmless.
    ok(ada.post(f"/matches/{joined}/leave"))
    ok(ada.post(f"/matches/{other}/join"))


def test_a_match_that_is_over_makes_room_and_its_rematch_takes_it(ada, clock):
    ada.create()
    ended = ada.create(bots=1)["id"]
    ok(ada.post(f"/matches/{ended}/resign"))
    clock.work()
    again = ok(ada.post(f"/matches/{ended}/rematch"), 201)["id"]
    assert ok(ada.post(f"/matches/{ended}/rematch"), 200)["id"] == again
    ok(ada.post(f"/matches/{again}/resign"))
    clock.work()
    ada.create()
    refused(ada.post(f"/matches/{again}/rematch"), 429, "rate_limited")


def test_a_repeat_passes_the_cap_that_its_twin_fills_in_flight(ada, monkeypatch):
    ada.create()
    twins, require_room = [], caps.require_room_for_match

    def create():
        return ok(ada.post("/matches", {"Idempotency-Key": "k"}, game="faraway", seats=2), 201)

    def overtaken(player):
        monkeypatch.setattr(caps, "require_room_for_match", require_room)
        twins.append(create())
        require_room(player)

    monkeypatch.setattr(caps, "require_room_for_match", overtaken)
    assert create()["id"] == twins[0]["id"] == create()["id"]
