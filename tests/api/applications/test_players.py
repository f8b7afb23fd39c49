"""An app's players, their tokens and their links."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from api.http import tracing
from events.applications import members
from events.applications.models import KeptSuspension
from events.players import operators
from tests.support.apps import make_app, path_of
from tests.support.people import Person, ok, refused

ODD_IDS = ["a", "A", "a/tokens", "a/", "..", "%2F", "a b+c?d#e", "é", "e\u0301", "\0\n", "🎲" * 255]


@pytest.fixture
def club(api):
    return make_app(api)


def follow(api, minted):
    secret = minted["link"].partition("#/sign-in/")[2].partition("?")[0]
    return api.anonymous.post("/tokens/from-link", secret=secret)


def test_any_external_id_names_one_player_of_one_app_and_is_not_logged(api, club, monkeypatch):
    logged = []
    monkeypatch.setattr(tracing, "listeners", [logged.append])
    made = [ok(club.put(external_id, "Ann"), 201) for external_id in ODD_IDS]
    assert [player["external_id"] for player in made] == ODD_IDS
    assert [ok(club.get(path_of(external_id))) for external_id in ODD_IDS] == made
    assert {line.path for line in logged} == {"/api/v1/app/players/{external_id}"}
    assert list(members.external_ids(club.id, [made[-2]["id"]]).values()) == ["\0\n"]
    assert ok(club.put("a", "Anna"), 200) == made[0] | {"name": "Anna"}
    for bad in (path_of("x" * 256), "/app/players/%FF"):
        assert "external_id" in refused(club.get(bad), 400, "invalid_request")["errors"]
    refused(club.put("new", " "), 400, "invalid_request")

    other = make_app(api, "other")
    ok(other.request("DELETE", path_of("a")), 204)
    assert ok(other.put("a"), 201)["id"] != made[0]["id"] == ok(club.get(path_of("a")))["id"]
    ok(club.request("DELETE", path_of("a")), 204)
    refused(club.get(path_of("a")), 404, "not_found")
    refused(club.get(f"/players/{made[0]['id']}"), 404, "not_found")


def test_requests_at_one_moment_make_one_player(club):
    def put(_):
        try:
            return members.put(club.id, "ann", "Ann")
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        players, made = zip(*pool.map(put, range(4)), strict=True)
    assert (len({player.id for player in players}), sum(made)) == (1, 1)


def test_no_name_finds_them_and_they_have_no_password(api, club, operator):
    ann = club.player("1", "Ann")
    me = ok(ann.get("/me"))
    assert (me["app"], me["guest"], ok(ann.get(f"/players/{ann.id}"))["app"]) == (
        "club",
        False,
        "club",
    )
    refused(ann.request("PATCH", "/me", json={"password": "a long password"}), 403, "forbidden")
    for name in ("Ann", "club", ann.id, f" {ann.id}"):
        with pytest.raises(CommandError, match="no player has that name"):
            call_command("sign-in-link", name)
    assert operators.appoint("Ann", None)[1] == "created" and api.player("club")
    assert ok(ann.request("PATCH", "/me", json={"name": operator.name}))["operator"] is False

    ok(operator.post(f"/players/{ann.id}/sanctions", kind="rename", reason="Posing."))
    assert ok(club.put("1", operator.name))["name"].startswith("Player ")
    assert ok(club.put("1", "Bea"))["name"] == "Bea"
    ok(operator.post(f"/players/{ann.id}/sanctions", kind="rename", reason="Rude."))
    assert api.player("Bea")  # An app's name was never reserved, so it isn't barred either.


@pytest.mark.one_stack
def test_an_app_is_no_player(club, operator):
    refused(operator.get(f"/players/{club.id}"), 404, "not_found")
    refused(operator.request("PUT", f"/me/blocks/{club.id}"), 404, "not_found")
    refused(operator.post("/reports", player=club.id, reason="x"), 404, "not_found")
    sanction = {"kind": "suspend", "reason": "x"}
    refused(operator.post(f"/players/{club.id}/sanctions", **sanction), 404, "not_found")
    asked = {"game": "faraway", "seats": 2, "reserved": [club.id]}
    refused(operator.post("/matches", **asked), 400, "invalid_request")


def test_a_token_ends_on_time_with_its_tickets_and_what_its_link_gave(api, clock, club):
    ann, minted = club.player("1"), club.mint("1", seconds=60)
    assert minted["link"].startswith("http://testserver/#/sign-in/")
    assert minted["token"] not in minted["link"]
    session = ok(follow(api, minted), 201)
    assert (session["id"], session["expires_at"]) == (ann.id, minted["expires_at"])
    refused(follow(api, minted), 401, "unauthenticated")
    brief = [Person(api.http, token=each["token"]) for each in (minted, session)]
    ticket, unused = ok(brief[0].post("/me/tickets"))["ticket"], club.mint("1", seconds=60)
    clock.now += 59_999
    assert [ok(each.get("/me"))["sign_in_link_used_at"] for each in brief] == [None, None]
    assert api.anonymous.get("/me/stream", ticket=ticket).status_code == 200
    clock.now += 1
    dead = [each.get("/me") for each in brief] + [api.anonymous.get("/me/stream", ticket=ticket)]
    for answer in (*dead, follow(api, unused)):
        refused(answer, 401, "unauthenticated")

    late = club.mint("1")
    clock.now += 600_000
    refused(follow(api, late), 401, "unauthenticated")
    ok(ann.get("/me"))
    clock.now += 86_400_000 - 660_000
    refused(ann.get("/me"), 401, "unauthenticated")
    for bad in ({"seconds": 0}, {"seconds": 2_592_001}, {"match": "a&b"}):
        refused(club.post("/app/players/1/tokens", **bad), 400, "invalid_request")


def test_a_link_leads_only_to_a_match_that_its_player_may_see(club):
    ann, _bob = club.player("ann"), club.player("bob")
    public = club.create()["id"]
    private = club.create(players=[ann.id], visibility="private")["id"]
    for who, match in (("ann", private), ("bob", public)):
        assert club.mint(who, match=match)["link"].endswith(f"?match={match}")
    for match in (private, "no-such-match"):
        answer = club.post("/app/players/bob/tokens", match=match)
        refused(answer, 400, "invalid_request")
        assert list(answer.json()["errors"]) == ["match"]


def test_a_suspension_outlives_erasure_until_it_ends(api, clock, club, operator):
    def suspended(app, external_id):
        answer = app.player(external_id).post("/matches", game="faraway", seats=2)
        return answer.json().get("code") == "suspended"

    ann, bob = club.player("ann@example.org"), club.player("bob")
    ok(operator.post(f"/players/{ann.id}/sanctions", kind="suspend", reason="Ann was rude."))
    until = club.mint("bob", seconds=60)["expires_at"]
    ok(operator.post(f"/players/{bob.id}/sanctions", kind="suspend", reason="Rude.", until=until))
    refused(club.post("/matches", game="faraway", seats=2, players=[ann.id]), 403, "suspended")
    for _ in range(2):
        ok(club.player("ann@example.org").request("DELETE", "/me"))
        ok(club.request("DELETE", path_of("bob")))
        kept = str(KeptSuspension.objects.values()[:]).lower()
        assert KeptSuspension.objects.count() == 2 and "ann" not in kept and ann.id not in kept
        assert suspended(club, "ann@example.org") and suspended(club, "bob")
    assert not suspended(make_app(api, "other"), "ann@example.org")
    ok(club.request("DELETE", path_of("bob")))
    clock.now += 60_000
    assert not suspended(club, "bob")
    (sanction,) = ok(club.player("ann@example.org").get("/me"))["sanctions"]
    ok(operator.request("DELETE", f"/players/{sanction['player']}/sanctions/{sanction['id']}"))
    assert not suspended(club, "ann@example.org")
