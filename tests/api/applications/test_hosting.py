"""An app seats its players, and a host labels and finds their matches."""

import pytest

from events.applications import members
from events.lobby.models import TagRow
from events.players import accounts, names
from events.storage.models import ListingRow, MatchRow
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


@pytest.mark.one_stack
def test_a_tag_alone_finds_an_apps_own_matches_and_means_nothing_from_a_player(api):
    club, ada = make_app(api), api.player()
    tagged = club.create(tags=["final"], visibility="private")["id"]
    public = {club.create()["id"], ada.create(tags=["final"])["id"]}
    assert ids(club.get("/matches", tag="final")) == [tagged]
    assert set(ids(ada.get("/matches", tag="final"))) == public


def test_only_the_host_is_shown_labels_finds_by_them_and_takes_them_along_when_erased(api):
    ada, bob = api.player(), api.player()
    free = {"élo": 1500.5, "big": 2**70, "nul": "\0"}
    first, second = ada.create(**LABELS), ada.create(tags=["é", "é"], metadata=free)
    assert {name: first[name] for name in LABELS} == LABELS and "tags" not in ada.create()
    assert ada.match(second["id"])["metadata"] == free and second["tags"] == ["é"]
    seen = [ok(bob.post(f"/matches/{first['id']}/join")), *ok(bob.get("/matches"))["results"]]
    assert ada.move(first["id"])["match"]["tags"] == ada.match(first["id"], at=1)["tags"]
    seen += [bob.move(first["id"])["match"], api.anonymous.match(first["id"])]
    assert not any(LABELS.keys() & match.keys() for match in seen)

    page = ok(ada.get("/matches", hosted=True, tag="é", limit=1))
    found = page["results"] + ok(api.http.get(page["next"], headers=ada.headers))["results"]
    assert {match["id"]: match["tags"] for match in found} == {
        match["id"]: match["tags"] for match in (first, second)
    }
    assert ids(ada.get("/matches", hosted=True, tag="é", status="playing")) == [first["id"]]
    assert ids(bob.get("/matches", hosted=True, tag="é")) == []
    MatchRow.objects.all().delete()
    assert ada.match(first["id"])["tags"] == LABELS["tags"] and TagRow.objects.count() == 3
    ok(ada.request("DELETE", "/me"))
    assert not TagRow.objects.exists() and not ListingRow.objects.exclude(labels=None).exists()


@pytest.mark.one_stack
def test_what_a_host_may_not_ask_for(api):
    club, ada = make_app(api), api.player()
    own = [club.player(str(number)).id for number in range(3)]
    theirs = make_app(api, "other").player("0").id

    def refusal(**asked):
        answer = club.post("/matches", game="faraway", seats=2, **asked)
        return refused(answer, 400, "invalid_request")["detail"]

    for field in ("players", "reserved"):
        details = {refusal(**{field: [each]}) for each in (theirs, ada.id, club.id, "nobody")}
        assert details == {f"{field}: entry 0 is not the id of one of your players"}
    assert "only one seat" in refusal(players=own[:1] * 2)
    assert "only 2 seats" in refusal(players=own)
    assert refusal(players=own[:2], bots=1).startswith("bots")
    for tags in ([""], ["x" * 65], list("123456789"), "x"):
        assert refusal(tags=tags).startswith("tags")
    assert refusal(metadata=[]).startswith("metadata")
    assert "4097 bytes" in refusal(metadata={"a": "é" * 2044 + "x"})
    assert club.create(metadata={"a": "é" * 2044}, tags=[each * 64 for each in "12345678"])
    half = rb'{"game": "faraway", "seats": 2, "metadata": {"a": "\ud800"}}'
    refused(club.request("POST", "/matches", content=half), 400, "invalid_request")
    refused(ada.post("/matches", game="faraway", seats=2, players=[ada.id]), 403, "forbidden")


def test_an_app_runs_an_open_table_and_exports_what_it_hosts_or_its_players_sit_in(api, clock):
    club, ada = make_app(api), api.player()
    ann, bob = club.player("1"), club.player("2")
    table = club.create(seats=3, players=[ann.id], reserved=[bob.id], visibility="private")["id"]
    ok(bob.post(f"/matches/{table}/join"))
    ok(club.post(f"/matches/{table}/kick", player=bob.id))
    started = ok(club.post(f"/matches/{table}/start"))
    assert [seat["control"] for seat in started["seats"]] == ["player", "bot", "bot"]
    visited, unseen = (ada.create(visibility="private", reserved=[ann.id])["id"] for _ in range(2))
    ok(ann.post(f"/matches/{visited}/join"))
    assert "invite" not in club.match(visited)
    for match_id in (table, visited):
        ok(ann.post(f"/matches/{match_id}/resign"))
    ok(ada.post(f"/matches/{unseen}/cancel"))
    clock.work()
    assert ids(club.get("/matches", hosted=True)) == [table]
    exported = club.get("/exports").text
    assert [each in exported for each in (table, visited, unseen)] == [True, True, False]
    assert not make_app(api, "other").get("/exports").text.strip()


@pytest.mark.one_stack
def test_a_player_who_is_erased_while_being_seated_gives_the_seat_up(api, monkeypatch):
    club, require_own = make_app(api), members.require_own
    ann, bob = club.player("1"), club.player("2")

    def overtaken(*arguments):
        require_own(*arguments)
        accounts.erase(ann.id)

    monkeypatch.setattr(members, "require_own", overtaken)
    match_id = club.create(players=[ann.id, bob.id])["id"]
    assert club.match(match_id)["seats"][0]["control"] == "resigned"
