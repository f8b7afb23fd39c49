"""Chat, blocks, reports, sanctions and sign-in links on the web table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, barriers, in_view, open_match, overflows
from tests.support.people import Person, ok, refused

pytestmark = pytest.mark.one_stack

MARKUP = "<img src=x onerror=alert(1)> <b>hi</b>"


@pytest.fixture(scope="module")
def moderator(live, live_site):
    token = live_site.run("operator", "moderator of the table").stdout.splitlines()[-1]
    return Person(live.http, token=token)


def test_a_player_chats_reports_blocks_and_learns_why_they_are_muted(live, new_page, moderator):
    match_id, (me, rival) = live.table(turn_seconds=None)
    chat = f"/matches/{match_id}/chat"
    page = new_page(viewport=PHONE)
    open_match(page, live, match_id, me)
    ok(rival.post(chat, text=MARKUP))
    expect(page.get_by_test_id("unread")).to_have_text("1 unread")
    page.get_by_test_id("chat-toggle").press("Enter")
    page.keyboard.type("Good luck")
    page.keyboard.press("Enter")
    lines = page.locator("[data-testid=chat-line] p")
    expect(lines).to_have_text([MARKUP, "Good luck"])
    expect(page.get_by_label("Your message")).to_have_value("")
    assert in_view(page.locator(".choice button").first)

    page.get_by_text("Block or report").click()
    page.get_by_role("button", name="Report").click()
    page.get_by_label("What did they do?").fill("Rude.")
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("notice")).to_contain_text("Your report is sent")
    assert len(ok(moderator.get(chat))["results"]) == 2
    page.get_by_role("button", name="Block").click()
    page.get_by_test_id("confirm").click()
    expect(lines).to_have_text(["Good luck"])
    assert (barriers(page), overflows(page)) == ([], False)
    page.get_by_role("button", name="Unblock").click()

    ok(rival.post(f"/matches/{match_id}/resign"))
    expect(page.get_by_test_id("match")).to_have_attribute("data-status", "finished")
    ok(rival.post(chat, text="Well played"))
    expect(lines).to_have_text([MARKUP, "Good luck", "Well played"])
    ok(moderator.post(f"/players/{me.id}/sanctions", kind="mute", reason=MARKUP))
    page.get_by_label("Your message").fill("Thanks")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("chat").get_by_role("alert")).to_contain_text(MARKUP)
    assert "403" in page.errors.pop()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("chat-toggle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("chat-obstacle")).to_contain_text("muted you")
    expect(page.get_by_test_id("say")).to_be_disabled()
    page.keyboard.press("Escape")

    page.get_by_test_id("seat").get_by_role("link", name=rival.name).click()
    expect(page.get_by_test_id("conduct")).to_contain_text("Resigned1")
    assert (barriers(page), overflows(page)) == ([], False)

    ok(moderator.post(f"/players/{me.id}/sanctions", kind="suspend", reason="Again."))
    page.goto(f"{live.url}/#/")
    expect(page.get_by_test_id("quick-faraway")).to_be_disabled()
    expect(page.get_by_test_id("create")).to_be_disabled()


def test_a_link_signs_in_a_player_who_then_sets_a_password(live, live_site, new_page, moderator):
    lost = live.player(password="a forgotten one")
    ok(moderator.post(f"/players/{lost.id}/sanctions", kind="mute", reason="Spam."))
    link = live_site.run("sign-in-link", lost.name, "--url", live.url).stdout.splitlines()[-1]
    page = new_page(locale="fr-FR")
    page.goto(link)
    page.get_by_test_id("use-link").click()
    expect(page.get_by_test_id("sanction")).to_contain_text("Motif")
    expect(page.get_by_test_id("link-used")).to_be_visible()
    assert page.url.endswith("/#/account") and barriers(page) == []
    refused(lost.get("/me"), 401, "unauthenticated")
    for name in ("password", "again"):
        page.locator(f"[name={name}]").fill("a remembered one")
    page.get_by_test_id("save-password").click()
    page.locator("[name=current]").wait_for()
    ok(live.anonymous.post("/tokens", name=lost.name, password="a remembered one"))
