"""Signing up, signing in, changing an account and erasing it."""

import unicodedata

import pytest

from tests.support.people import Person, ok, play_out, refused

PASSWORD = "correct horse"


def test_a_guest_gets_a_token_and_may_set_a_password_later(api):
    ada = api.player("ada")
    assert ok(ada.get("/me")) | {"created_at": ""} == {
        "id": ada.id,
        "name": "ada",
        "guest": True,
        "operator": False,
        "bot": False,
        "sanctions": [],
        "sign_in_link_used_at": None,
        "created_at": "",
    }
    refused(api.anonymous.post("/tokens", name="ada", password=PASSWORD), 401, "unauthenticated")
    assert not ok(ada.request("PATCH", "/me", json={"password": PASSWORD}))["guest"]
    assert ok(api.anonymous.post("/tokens", name="ADA", password=PASSWORD), 201)["id"] == ada.id


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(api):
    api.player("ada", password=PASSWORD)
    wrong_password = api.anonymous.post("/tokens", name="ada", password="incorrect horse")
    wrong_name = api.anonymous.post("/tokens", name="bob", password=PASSWORD)
    assert refused(wrong_password, 401, "unauthenticated") == wrong_name.json()


def test_a_password_is_the_same_however_its_accents_were_typed(api):
    api.player("ada", password="crème brûlée")
    decomposed = unicodedata.normalize("NFD", "crème brûlée")
    ok(api.anonymous.post("/tokens", name="ada", password=decomposed), 201)


@pytest.mark.parametrize(
    "twin",
    ["ÉLOÏSE", unicodedata.normalize("NFD", "éloïse"), " éloïse ", "éｌoïse", "élo\u200bïse"],
)
def test_names_are_unique_whatever_their_case_or_form(api, twin):
    api.player("Éloïse")
    assert "name" in refused(api.anonymous.post("/players", name=twin), 409, "name_taken")["errors"]


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "x" * 65, "a\nb", "a\x1b[31m", "a\0", 7, None]
)
def test_what_is_no_name_is_refused(api, name):
    problem = refused(api.anonymous.post("/players", name=name), 400, "invalid_request")
    assert list(problem["errors"]) == ["name"]


def test_a_name_stays_text(api):
    name = "<b>{0}</b>'); DROP TABLE player;-- %s {name}"
    ada = api.player(name)
    match = ada.create(bots=1)
    assert match["seats"][0]["player"]["name"] == name
    assert name in ada.move(match["id"])["events"][0]["text"]


def test_signing_out_ends_that_token_alone(api):
    ada = api.player("ada", password=PASSWORD)
    again = Person(api.http, **ok(api.anonymous.post("/tokens", name="ada", password=PASSWORD)))
    ok(ada.request("DELETE", "/tokens/current"), 204)
    refused(ada.get("/me"), 401, "unauthenticated")
    ok(again.get("/me"))


def test_replacing_a_password_signs_the_other_tokens_out(api):
    ada = api.player("ada", password=PASSWORD)
    other = Person(api.http, **ok(api.anonymous.post("/tokens", name="ada", password=PASSWORD)))
    ok(ada.request("PATCH", "/me", json={"password": "another horse"}))
    ok(ada.get("/me"))
    refused(other.get("/me"), 401, "unauthenticated")


def test_a_new_name_shows_in_matches_and_frees_the_old_one(api):
    match_id, (ada, bob) = api.table()
    refused(ada.request("PATCH", "/me", json={"name": bob.name}), 409, "name_taken")
    ok(ada.request("PATCH", "/me", json={"name": "countess"}))
    assert bob.match(match_id)["seats"][0]["player"]["name"] == "countess"
    api.player(ada.name)


def test_erasing_an_account_gives_up_its_seats_and_keeps_the_logs(api, clock):
    match_id, (ada, bob, eve) = api.table(seats=3)
    waiting = ada.create()["id"]
    ok(ada.request("DELETE", "/me"), 204)
    refused(ada.get("/me"), 401, "unauthenticated")
    assert bob.match(waiting)["seats"][0] == {
        "seat": 0,
        "player": None,
        "control": "open",
        "name": "Seat 1",
    }
    match = play_out(match_id, [bob, eve], idle=clock.work)
    assert match["seats"][0]["player"] == {"id": ada.id, "name": None}
    assert match["result"]["standings"][0]["rank"] == 3
    assert ada.name not in bob.get(f"/matches/{match_id}/export").json()["names"]


def test_a_match_that_is_stuck_does_not_keep_an_account_alive(api, monkeypatch):
    _, (ada, _) = api.table()
    monkeypatch.setattr("events.match.seating.resign", lambda *_: 1 / 0)
    ok(ada.request("DELETE", "/me"), 204)
    refused(ada.get("/me"), 401, "unauthenticated")


def test_a_long_run_of_accents_is_never_normalised_whole(api, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, t: lengths.append(len(t)) or normalize(form, t),
    )
    name = "a" + "\u0f73" * 10_000
    refused(api.anonymous.post("/players", name=name), 400, "invalid_request")
    refused(api.anonymous.post("/tokens", name=name, password=name[:9]), 401, "unauthenticated")
    assert 0 < max(lengths) < 2000


def test_a_programs_account_is_marked_for_good_wherever_it_is_shown(api):
    program, person = api.player(bot=True), api.player()
    refused(program.request("PATCH", "/me", json={"bot": False}), 400, "invalid_request")
    match = program.create()
    seats = ok(person.post(f"/matches/{match['id']}/join"))["seats"]
    assert [seat["player"].get("bot") for seat in seats] == [True, None]
    for each, bot in ((program, True), (person, False)):
        assert ok(each.get("/me"))["bot"] is bot
        assert ok(api.anonymous.get(f"/players/{each.id}"))["bot"] is bot
