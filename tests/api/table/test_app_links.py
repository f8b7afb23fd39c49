"""An app's players on a real server: their links on the web table, and their streams."""

import pytest
from playwright.sync_api import expect

from tests.support.apps import AppServer
from tests.support.browser import PHONE, barriers, overflows, sign_in
from tests.support.people import ok

pytestmark = pytest.mark.one_stack

NAME = "<b>Club</b>"


@pytest.fixture(scope="module")
def club(live, live_site):
    return AppServer(live.http, token=live_site.run("app", NAME).stdout.splitlines()[-1])


def signed_in(page):
    return page.evaluate("JSON.parse(localStorage.getItem('turnlog.session')).id")


def test_a_link_leads_to_its_table_and_asks_only_before_replacing_an_account(live, club, new_page):
    ann, bob = club.player("a/b%2F é", "Ann"), club.player("..", "Bob")
    match_id = club.create(players=[ann.id, bob.id], visibility="private", turn_seconds=None)["id"]
    page, table = new_page(viewport=PHONE), f"{live.url}/#/matches/{match_id}"
    link = club.mint("a/b%2F é", match=match_id)["link"]
    for _ in range(2):  # The second time it is used up, and she is signed in already.
        page.goto(link)
        expect(page).to_have_url(table)
        expect(page.get_by_test_id("match")).to_have_attribute("data-status", "playing")
    assert signed_in(page) == ann.id and "401" in page.errors.pop()
    page.goto(f"{live.url}/#/account")
    expect(page.get_by_test_id("app")).to_have_text(f"You sign in through {NAME}.")
    expect(page.get_by_label("New password")).to_have_count(0)

    other = club.mint("..", match=match_id)["link"]
    for button, expected in (("keep-account", ann), ("use-link", bob)):
        page.goto(other)
        expect(page.locator(".warning-note")).to_contain_text("Ann")
        assert (barriers(page), overflows(page)) == ([], False)
        page.get_by_test_id(button).click()
        expect(page).to_have_url(table)
        assert signed_in(page) == expected.id
    page.goto(link)
    page.get_by_test_id("use-link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This link no longer works")
    assert signed_in(page) == bob.id and "401" in page.errors.pop()

    visitor = new_page()
    sign_in(visitor, live, live.player())
    visitor.goto(f"{live.url}/#/players/{ann.id}")
    expect(visitor.locator(".tag")).to_have_text(f"From {NAME}")


def test_a_stream_ends_with_its_token(live, club):
    ann = club.player("brief")
    match_id = club.create(players=[ann.id], bots=1, turn_seconds=None)["id"]
    ticket = ok(club.player("brief", seconds=2).post(f"/matches/{match_id}/tickets"))["ticket"]
    with live.anonymous.stream(f"/matches/{match_id}/stream", ticket=ticket) as messages:
        shown = [data for _, event, data in messages if event == "match"]
    assert shown[-1]["status"] == "playing" and shown[-1]["seats"][0]["player"]["app"] == NAME
