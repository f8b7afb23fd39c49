"""Hosts, invitations and tables with no clock, on the web table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, barriers, in_view, open_match, overflows, sign_in
from tests.support.lobby import listed, seated, send
from tests.support.people import ok

pytestmark = pytest.mark.one_stack


def open_lobby(page, server, person):
    sign_in(page, server, person)
    page.goto(server.url)
    page.get_by_test_id("inbox").locator("p, li").wait_for()


def test_a_host_hears_of_a_decline_kicks_and_starts_on_a_phone_in_french(live, new_page):
    host, pest, busy = live.player(), live.player("<b>Pest</b>"), live.player()
    match = host.create(seats=3, reserved=[pest.id, busy.id])
    page = new_page(viewport=PHONE, locale="fr-FR")
    open_match(page, live, match["id"], host)
    invited = page.get_by_test_id("invited")
    expect(invited).to_contain_text(f"On attend {busy.name}")
    ok(send(pest, match, "join"))
    ok(send(busy, match, "decline"))
    expect(invited).to_contain_text(f"{busy.name} a décliné")
    assert barriers(page) == [] and in_view(page.get_by_test_id("start")) and not overflows(page)

    page.get_by_role("button", name=f"Exclure {pest.name}").press("Enter")
    page.get_by_test_id("confirm").press("Enter")
    expect(invited).not_to_contain_text(pest.name)
    page.get_by_test_id("start").press("Enter")
    expect(page.get_by_test_id("match")).to_have_attribute("data-status", "playing")
    assert seated(host.match(match["id"])) == [host.id, "bot", "bot"]
    page.get_by_test_id("chat-toggle").click()
    expect(page.get_by_test_id("chat-obstacle")).to_contain_text("que des robots")


def test_a_lone_quick_player_plays_bots_at_once(live, page):
    ada = live.player()
    open_lobby(page, live, ada)
    page.get_by_test_id("quick-faraway").click()
    page.get_by_test_id("bots-now").click()
    expect(page.get_by_test_id("choice")).to_have_count(3)
    assert listed(ada, mine="true", status="open") == []
    (played,) = listed(ada, mine="true", status="playing")
    assert seated(ada.match(played)) == [ada.id, "bot"]


def test_an_invitation_shows_at_once_warns_of_no_clock_and_can_be_declined(live, page):
    host, ada = live.player(), live.player()
    open_lobby(page, live, ada)
    match = host.create(visibility="private", turn_seconds=None, reserved=[ada.id])
    expect(page).to_have_title("You are invited · Turnlog")
    assert barriers(page) == []
    page.get_by_test_id("invitations").get_by_text(host.name).click()
    expect(page.get_by_test_id("no-clock")).to_be_visible()
    page.get_by_test_id("decline").click()
    page.get_by_test_id("quick-play").wait_for()
    assert host.match(match["id"])["declined"] == [ada.id]

    open_lobby(page, live, host)
    expect(page.get_by_test_id("notice")).to_contain_text(f"{ada.name} has declined.")
    page.get_by_test_id("mine").get_by_role("link").click()
    page.get_by_test_id("close-table").click()
    page.get_by_test_id("quick-play").wait_for()
    assert host.match(match["id"])["status"] == "abandoned"


def test_a_player_is_challenged_from_their_page(live, page):
    ada, bob = live.player(), live.player()
    sign_in(page, live, ada)
    page.goto(f"{live.url}/#/players/{bob.id}")
    page.get_by_test_id("challenge").press("Enter")
    page.get_by_label("Game").select_option("faraway")
    assert barriers(page) == []
    page.get_by_test_id("confirm").press("Enter")
    expect(page.get_by_test_id("invited")).to_have_text(f"Waiting for {bob.name}…")
    (challenge,) = listed(bob, invited="true")
    ok(send(bob, {"id": challenge}, "join"))
    expect(page.get_by_test_id("choice")).to_have_count(3)


def test_the_form_opens_no_public_table_without_a_clock(live, page):
    ada = live.player()
    open_lobby(page, live, ada)
    page.locator("[name=bots]").select_option("0")
    page.locator("[name=clock]").select_option("null")
    page.get_by_test_id("create").click()
    expect(page.get_by_role("alert").filter(has_text="needs a clock")).to_be_visible()
    assert listed(ada, hosted="true") == []
    page.locator("[name=private]").check()
    page.get_by_test_id("create").click()
    page.get_by_test_id("invite-link").wait_for()
