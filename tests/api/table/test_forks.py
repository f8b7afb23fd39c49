"""Playing on from a moment of a replay, on the web table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, barriers, open_match, overflows
from tests.support.people import ok
from tests.support.servers import wait_until

pytestmark = pytest.mark.one_stack


def test_a_guest_forks_against_bots_and_a_player_with_a_friend(live, new_page):
    parent, (ada, bo) = live.table(visibility="private")
    invite = ada.match(parent)["invite"]
    ada.move(parent)
    at = bo.move(parent)["match"]["seq"]
    ok(bo.post(f"/matches/{parent}/resign"))
    wait_until(lambda: ada.match(parent)["result"])

    page = new_page()
    open_match(page, live, f"{parent}?invite={invite}")
    expect(page.get_by_test_id("fork")).to_be_disabled()
    page.get_by_test_id("replay-slider").fill(str(at))
    page.get_by_test_id("fork").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("What if")
    page.get_by_role("dialog").get_by_test_id("enter").click()
    origin = page.get_by_test_id("forked-from")
    expect(origin).to_contain_text("knows the hands and decks")
    page.get_by_test_id("choice").first.wait_for()
    origin.get_by_role("link").click()
    expect(page).to_have_url(re.compile(parent))
    expect(page.get_by_test_id("match")).to_have_attribute("data-at", str(at))

    page = new_page(viewport=PHONE, locale="fr-FR")
    open_match(page, live, f"{parent}?at={at}", ada)
    page.get_by_role("button", name="Jouer à partir d’ici").press("Enter")
    page.get_by_label("À la place de").select_option("1")
    page.get_by_label("Contre").select_option(label="1 ami")
    page.locator("dialog [name=clock]").select_option("600")
    assert barriers(page) == [] and not overflows(page)
    page.get_by_test_id("confirm").press("Enter")
    link = page.get_by_test_id("invite-link").input_value()
    expect(page.get_by_test_id("forked-from")).to_contain_text("connaît les mains")
    assert barriers(page) == [] and not overflows(page)
    made, invite = re.search(r"matches/(\w+)\?invite=(.+)", link).groups()
    joined = ok(bo.post(f"/matches/{made}/join", invite=invite))
    assert (joined["you"], joined["turn_seconds"]) == (0, 600)
    assert joined["view"] == ada.match(parent, at=at)["view"]
    expect(page.get_by_test_id("match")).to_have_attribute("data-status", "playing")


def test_the_chart_of_a_fork_numbers_the_round_that_it_begins_in(live, page):
    parent, (ada, bo) = live.table()
    ada.move(parent)
    at = bo.move(parent)["match"]["seq"]
    ok(bo.post(f"/matches/{parent}/resign"))
    wait_until(lambda: ada.match(parent)["result"])
    fork = ok(ada.post(f"/matches/{parent}/forks", at=at, bots=0), 201)["id"]
    ok(bo.post(f"/matches/{fork}/join"))
    while (match := ada.match(fork))["view"]["round"] == 1:
        (ada if match["prompt"] else bo).move(fork)
    ok(bo.post(f"/matches/{fork}/resign"))
    wait_until(lambda: ada.match(fork)["result"])

    open_match(page, live, fork)
    page.get_by_test_id("chart-table").click()
    expect(page.locator(".chart-table tbody th")).to_have_text(["1", "2"])


def test_a_fork_does_not_link_to_a_parent_that_the_visitor_cannot_read(live, page):
    parent, (ada, bo) = live.table(visibility="private")
    at = ada.move(parent)["match"]["seq"]
    ok(bo.post(f"/matches/{parent}/resign"))
    wait_until(lambda: ada.match(parent)["result"])
    fork = ok(ada.post(f"/matches/{parent}/forks", at=at, bots=0), 201)

    open_match(page, live, f"{fork['id']}?invite={fork['invite']}")
    origin = page.get_by_test_id("forked-from")
    expect(origin).to_contain_text(f"event {at} of another match")
    expect(origin.get_by_role("link")).to_have_count(0)
    assert "404" in page.errors.pop()
