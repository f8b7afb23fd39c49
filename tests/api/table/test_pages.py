"""The pages around a table: the lobby, its form, accounts, and the words on them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, barriers, in_view, open_match, overflows, sign_in
from tests.support.people import ok, play_out, refused

pytestmark = pytest.mark.one_stack

PASSWORD = "a long pass phrase"


def test_the_form_explains_its_options_and_forgets_nothing(live, page):
    me = live.player()
    sign_in(page, live, me)
    page.goto(live.url)
    page.get_by_label("Globalliance").check()
    page.locator("[name=seats]").select_option("3")
    page.get_by_label("Against").select_option(label="1 friend and 1 bot")
    page.get_by_label("Clock").select_option("600")
    page.get_by_text("Options").click()
    page.get_by_label("Most rounds").fill("7")
    page.get_by_label("has a share in every hotel").check()
    page.locator("[name=option-banker_seat]").select_option(label="Seat 3")
    assert barriers(page) == []

    page.get_by_label("Faraway").check()
    expect(page.get_by_label("Advanced setup")).to_have_accessible_name(re.compile("keeps three"))
    page.get_by_test_id("help").click()
    expect(page.get_by_role("dialog")).to_contain_text("How to play Faraway")
    assert barriers(page) == []
    page.get_by_test_id("close").click()
    page.get_by_label("Globalliance").check()
    page.locator("[name=seats]").select_option("4")
    expect(page.locator("[name=bots] :checked")).to_have_text("1 friend and 2 bots")
    page.get_by_test_id("create").click()
    page.get_by_test_id("invite-link").wait_for()
    assert barriers(page) == []

    match = me.match(page.url.rpartition("/")[2])
    assert (match["game"], len(match["seats"]), match["turn_seconds"]) == ("globalliance", 4, 600)
    assert (match["options"]["max_rounds"], match["options"]["banker_seat"]) == (7, 2)
    assert match["options"]["quick_turns"] is True
    assert "home_complete" in match["options"]["endings"]
    game = ok(me.get("/games/globalliance", rules_version="latest"))
    assert match["rules_version"] == max(game["rules_versions"])


def test_the_matches_that_wait_for_me_come_first_and_finished_ones_last(live, new_page):
    me, rival = live.player(), live.player()
    matches = [me.create(turn_seconds=None)["id"] for _ in range(9)]
    for played in matches:
        ok(rival.post(f"/matches/{played}/join"))
    owed, waiting, *finished = matches
    me.move(waiting)
    for played in finished:
        ok(rival.post(f"/matches/{played}/resign"))
    page = new_page(viewport=PHONE)
    sign_in(page, live, me)
    page.goto(live.url)
    links = [page.locator(f"a[href$='{played}']") for played in (owed, waiting, finished[-1])]
    for link in links:
        link.wait_for()
    tops = [link.bounding_box()["y"] for link in links]
    assert tops == sorted(tops)
    assert in_view(links[0])
    assert in_view(links[1])
    assert barriers(page) == []
    page.get_by_role("link", name="Ratings").click()
    page.get_by_role("heading", name="Faraway").wait_for()
    assert barriers(page) == []


def test_signing_in_from_a_match_comes_back_to_it(live, new_page):
    me = live.player("Signed Out Sam", password=PASSWORD)
    for visibility in ("public", "private"):
        played = me.create(bots=1, visibility=visibility, turn_seconds=None)["id"]
        page = new_page(viewport=PHONE)
        page.goto(f"{live.url}/#/matches/{played}")
        page.get_by_test_id("sign-in-here").click()
        page.get_by_label("Your name").fill(me.name)
        page.get_by_label("Password").fill(PASSWORD)
        assert barriers(page) == []
        page.keyboard.press("Enter")
        expect(page.get_by_test_id("choice")).to_have_count(3)
    assert "404" in page.errors.pop()


def test_a_password_is_typed_twice_and_changed_only_with_the_old_one(live, page):
    me = live.player(password=PASSWORD)
    sign_in(page, live, me)
    page.goto(f"{live.url}/#/account")

    def change(current, new, again):
        page.get_by_label("Current password").fill(current)
        page.get_by_label("New password").fill(new)
        page.get_by_label("The same again").fill(again)
        page.keyboard.press("Enter")

    problem = page.locator(".problem:not(:empty)")
    change(PASSWORD, "another phrase", "another phrase!")
    expect(problem).to_contain_text("differ")
    change("a wrong guess", "another phrase", "another phrase")
    expect(problem).to_contain_text("isn’t your current password")
    assert "401" in page.errors.pop()
    assert barriers(page) == []
    attempt = {"name": me.name, "password": "another phrase"}
    refused(live.anonymous.post("/tokens", **attempt), 401, "unauthenticated")
    change(PASSWORD, "another phrase", "another phrase")
    expect(page.get_by_test_id("notice")).to_contain_text("saved")
    ok(live.anonymous.post("/tokens", **attempt))


def test_a_phone_shows_the_table_with_the_prompt_and_then_with_the_score(live, new_page):
    """With a person who is called like a seat, and one whose name runs from right to left."""
    players = [live.player("Seat 2"), live.player("דנה")]
    played = players[0].create(seats=3, bots=1, turn_seconds=None)["id"]
    ok(players[1].post(f"/matches/{played}/join"))
    page = new_page(viewport=PHONE)
    open_match(page, live, played, players[0])
    table, dock = page.locator(".match-scroll").bounding_box(), page.get_by_test_id("dock")
    assert 0.45 * PHONE["height"] < table["height"] <= dock.bounding_box()["y"] - table["y"]
    assert in_view(page.get_by_test_id("card").first)
    assert in_view(page.get_by_test_id("choice").first)
    names = ["“Seat 2”", "\u2068דנה\u2069", "Bot Cosmo"]
    expect(page.get_by_test_id("seat").locator("bdi")).to_have_text(names)
    expect(page.get_by_test_id("seat").locator(".seat-badge")).to_have_text(["1", "2", "3"])
    assert barriers(page) == []
    page.get_by_test_id("choice").first.click()
    expect(page.get_by_test_id("prompt-text")).to_have_text(f"Waiting for {names[1]}…")

    page.get_by_test_id("resign").scroll_into_view_if_needed()
    ok(players[0].post(f"/matches/{played}/resign"))
    ok(players[1].post(f"/matches/{played}/resign"))
    play_out(played, players)
    expect(page.get_by_test_id("standing")).to_have_count(3)
    assert all(in_view(line) for line in page.get_by_test_id("standing").all())
    assert in_view(page.locator(".fw-progress"))
    assert not overflows(page)
    words = page.locator("body").text_content()
    assert not re.search(r"Seat 0|[0-9a-f]{16}|\b(digest|seq|hash|null|undefined|_)", words)
    page.get_by_test_id("proof").click()
    page.get_by_test_id("dispute").click()
    assert barriers(page) == []
    page.get_by_test_id("cancel").click()
    page.get_by_test_id("back").click()
    page.get_by_test_id("dispute-event").wait_for()
    assert barriers(page) == []


def test_the_first_page_has_no_barrier_and_axe_can_find_one(live, new_page):
    page = new_page(locale="fr-FR")
    page.goto(live.url)
    page.get_by_test_id("help").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Comment jouer")
    page.keyboard.press("Escape")
    assert barriers(page) == []
    page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    assert barriers(page) == ["label: <input>"]
