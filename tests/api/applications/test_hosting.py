"""An app seats its players, and a host labels and finds their matches."""

from events.players import names
from tests.support.apps import make_app
from tests.support.people import ok, play_out, refused

LABELS = {"tags": ["round 1", "é"], "metadata": {"board": 3, "note": ["<b>", None]}}


def ids(response):
    return [match["id"] for match in ok(response)["results"]]


def test_an_app_seats_its_players_and_reads_the_private_match_to_its_export(api, clock):
    club = make_app(api)
    ann, bob = club.player("1", "Ann"), club.player("2", "Ann")
    asked = {"game": "faraway", "seats": 2, "players": [bob.id, ann.id], "visibility": "private"}
    match = ok(club.post("/matches", {"Idempotency-Key": "k"}, **asked, **LABELS), 201)
    assert (
        ok(club.post("/matches", {"Idempotency-Key": "k"}, **asked, **LABELS))["id"] == match["id"]
    )
    assert (match["status"], match["host"], match["you"]) == ("playing", club.id, None)
    names._remembered.clear(), names._app_names.clear()  # As on another server.
    assert [seat["player"] for seat in ann.match(match["id"])["seats"]] == [
        {"id": each.id, "name": "Ann", "app": "club"} for each in (bob, ann)
    ]
    watched = api.anonymous.match(match["id"], invite=match["invite"])
    assert club.match(match["id"])["view"] == watched["view"] != ann.match(match["id"])["view"]
    refused(club.get(f"/matches/{match['id']}", **{"as": 0}), 403, "forbidden")

    play_out(match["id"], [ann, bob], clock.work)
    assert b"round 1" not in club.get(f"/matches/{match['id']}/export").raise_for_status().content
    clock.wait(5)
    assert ok(ann.get("/games/faraway/leaderboard"))["results"] == []
    board = ok(ann.get("/games/faraway/leaderboard", app="Club"))["results"]
    assert {row["player"]["id"] for row in board} == {ann.id, bob.id}
    make_app(api, "other")
    assert ok(ann.get("/games/faraway/leaderboard", app="other"))["results"] == []
    refused(ann.get("/games/faraway/leaderboard", app="none"), 404, "not_found")
