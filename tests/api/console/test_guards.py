"""Who gets into the console, and what no page of it can do."""

import json

import pytest

from api.console import evidence, sessions
from api.http.compression import SMALLEST
from api.routes import CONSOLE
from events.moderation import sanctions
from events.players import operators
from events.players.models import Player, Token
from tests.support.cases import PASSWORD, dispute, play_some, seated, stored_log
from tests.support.people import Person, ok, refused

pytestmark = pytest.mark.one_stack


def paths(api, method):
    """Every page that takes this method, for a live match with a dispute and a report."""
    match_id, (ada, bob) = api.table()
    ids = {"match_id": match_id, "dispute_id": dispute(ada, match_id)["id"], "player_id": ada.id}
    ids["report_id"] = ok(bob.post("/reports", player=ada.id, match=match_id, reason="Rude"))["id"]
    olga = Player.objects.get(name="olga")
    ids["sanction_id"] = sanctions.give(olga.id, ada.id, "mute", "Rude", None).id
    taking = [r.path for r in CONSOLE if r.reads_cookies and method.upper() in r.methods]
    return match_id, [path.format(**ids).removeprefix("/console") for path in taking]


def test_every_page_needs_a_session_and_carries_the_strict_headers(api, desk, new_desk):
    stranger = new_desk()
    for path in paths(api, "get")[1]:
        inside, outside = desk.get(path, q="player"), stranger.get(path)
        assert inside.status_code == 200
        if path != "/sign-in":
            assert outside.headers["location"].startswith("/console/sign-in?next=")
        for answer in (inside, outside):
            policy = answer.headers["content-security-policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy
            assert "frame-ancestors 'none'" in policy
            assert answer.headers["cache-control"] == "no-store"
            assert "access-control-allow-origin" not in answer.headers


def test_every_form_needs_its_token_its_origin_and_a_session(api, desk, new_desk):
    match_id, forms = paths(api, "post")
    before, stranger = stored_log(match_id), new_desk()
    stranger.get("/sign-in")
    ruling = {"outcome": "upheld", "remedy": "void"}
    for path in forms:
        for answer in (
            desk.post(path, csrfmiddlewaretoken="", **ruling),
            desk.post(path, csrfmiddlewaretoken=stranger.csrf, **ruling),
            desk.post(path, {"Origin": "http://elsewhere.test"}, **ruling),
        ):
            assert answer.status_code == 403 and "Nothing was done" in answer.text
        if path != "/sign-in":
            assert "/console/sign-in" in stranger.post(path, **ruling).headers["location"]
            assert desk.get(path).status_code == 405
    assert stored_log(match_id) == before


def test_nothing_in_the_console_edits_an_event(api, desk):
    match_id, forms = paths(api, "post")
    before = stored_log(match_id)
    for path in forms:
        for method in ("PUT", "PATCH", "DELETE"):
            answer = desk.http.request(
                method, f"/console{path}", headers={"X-CSRFToken": desk.csrf}
            )
            assert answer.status_code == 405
        if "sign-" not in path:
            form = {"outcome": "upheld", "kind": "mute", "reason": "Rude"}
            answer = desk.post(path, seq="2", data="{}", **form)
            assert answer.status_code == (200 if path.endswith("/preview") else 303)
    after = stored_log(match_id)
    assert after[: len(before)] == before
    added = [json.loads(body)["type"] for body, _ in after[len(before) :]]
    assert added == ["match.inspected", "match.paused", "match.resumed", "match.voided"]


def test_only_an_operators_own_password_opens_it(api, olga, new_desk):
    api.player("ada", password=PASSWORD)
    desk = new_desk()
    for name, password in [("olga", "a wrong one"), ("ada", PASSWORD), ("nobody", PASSWORD)]:
        assert desk.sign_in(name, password).status_code == 403
        assert sessions.COOKIE not in desk.http.cookies
    for wanted, given in [("/console/search?q=a",) * 2, ("//elsewhere.test/console/", "/console/")]:
        assert desk.sign_in(next=wanted).headers["location"] == given


def test_guessing_is_limited_together_with_the_api(api, new_desk, settings):
    settings.RATE_LIMITS = True
    operators.appoint("besieged", PASSWORD)
    guesses = (
        api.anonymous.post("/tokens", name="besieged", password="a guess") for _ in range(99)
    )
    assert any(answer.status_code == 429 for answer in guesses)
    answer = new_desk().sign_in("besieged")
    assert answer.status_code == 429 and int(answer.headers["retry-after"]) > 0


def test_the_cookie_is_guarded_stored_hashed_and_no_api_token(api, olga, new_desk):
    desk = new_desk("https://console.test")
    answer = desk.sign_in(headers={"Origin": "https://console.test"})
    [cookie] = [c for c in answer.headers.get_list("set-cookie") if sessions.COOKIE in c]
    assert {"HttpOnly", "Secure", "SameSite=Lax", "Path=/console"} <= set(cookie.split("; "))
    secret = desk.http.cookies[sessions.COOKIE]
    assert secret not in Token.objects.get().digest
    refused(Person(api.http, token=secret).get("/me"), 401, "unauthenticated")


def test_a_session_ends_on_signing_out_with_the_role_and_with_time(clock, olga, new_desk):
    for end in (
        lambda desk: desk.post("/sign-out"),
        lambda _: clock.serve(12 * 3600),
        lambda _: type(olga).objects.update(operator=False),
    ):
        desk = new_desk()
        desk.sign_in()
        kept = {"Cookie": f"{sessions.COOKIE}={desk.http.cookies[sessions.COOKIE]}"}
        assert new_desk().http.get("/console/", headers=kept).status_code == 200
        end(desk)
        assert new_desk().http.get("/console/", headers=kept).status_code == 303


def test_a_live_match_is_veiled_until_inspected_and_keeps_its_secret_after(api, desk):
    match_id, players = api.table()
    receipt = players[0].move(match_id)["receipt"]
    refused(players[0].act(match_id, {"type": "play_region", "card": 4242}), 409, "not_your_turn")
    play_some(match_id, players, 1)
    case = dispute(players[0], match_id, receipt["action"]["seq"], receipt=receipt)
    secret = json.loads(stored_log(match_id)[0][0])["data"]["secret"]
    hidden = ["&quot;hand&quot;", receipt["signature"], "card=4242", "region_deck&quot;"]

    def every_page():
        return "".join(
            desk.page(f"/disputes/{case['id']}", tab=tab, seq=seq, **{"as": who})
            for tab in evidence.TABS
            for who, seq in [("0", case["seq"]), ("all", 1)]
        )

    veiled = every_page()
    assert [part for part in (*hidden, secret) if part in veiled] == []
    desk.post(f"/matches/{match_id}/inspect")
    unveiled = every_page()
    assert [part for part in (*hidden, secret) if part in unveiled] == hidden
    desk.post(f"/matches/{match_id}/void")
    assert secret in desk.page(f"/matches/{match_id}", tab="dice")


def test_an_operator_is_shut_out_of_their_own_match(api, new_desk):
    match_id, (ada, _) = seated(api, "ada", "olga")
    case = dispute(ada, match_id, reason="Olga cheats.")
    operators.appoint("olga", PASSWORD)
    desk = new_desk()
    desk.sign_in()
    assert "cheats" not in desk.page("/") + desk.page(f"/players/{ada.id}")
    assert desk.get(f"/disputes/{case['id']}").status_code == 404
    assert desk.get(f"/matches/{match_id}").status_code == 403
    assert desk.post(f"/matches/{match_id}/void").status_code == 403
    assert desk.post(f"/disputes/{case['id']}/ruling", outcome="rejected").status_code == 404
    assert ok(ada.get(f"/disputes/{case['id']}"))["status"] == "open"


def test_a_page_is_never_compressed_since_it_has_the_csrf_token(api, desk):
    match_id, _ = api.table()
    page = desk.http.get(f"/console/matches/{match_id}", headers={"Accept-Encoding": "gzip"})
    assert "csrfmiddlewaretoken" in page.text and len(page.content) > SMALLEST
    assert "content-encoding" not in page.headers
