"""Two strangers on the web table, from quick play to their rematch."""

import pytest
from playwright.sync_api import expect

from tests.api.table.test_table import assert_sheet_is, match_id, pick_name
from tests.support.browser import PHONE, barriers, open_match, overflows
from tests.support.lobby import seated, send
from tests.support.people import ok, play_out, refused
from tests.support.servers import wait_until

pytestmark = pytest.mark.one_stack


def test_two_meet_by_quick_play_chat_undo_finish_and_keep_a_third_out_of_the_rematch(
    live, new_page
):
    pages = desk, phone = new_page(), new_page(viewport=PHONE, locale="fr-FR")
    for page in pages:
        page.goto(live.url)
    ada, zoe = pick_name(desk, live, "Ada Quick"), pick_name(phone, live, "Zoé Rapide")
    phone.get_by_test_id("quick-play").wait_for()
    phone.get_by_test_id("quick-faraway").press("Enter")
    expect(phone.get_by_test_id("searching").get_by_role("timer")).to_be_visible()
    desk.get_by_test_id("quick-faraway").click()
    played = match_id(desk)
    assert match_id(phone) == played

    for page, line in zip(pages, ("Good luck", "Bonne chance"), strict=True):
        page.get_by_test_id("chat-toggle").click()
        page.keyboard.type(f"{line}\n")
        expect(page.locator("[data-testid=chat-line] p").last).to_have_text(line)
    for page in pages:
        expect(page.locator("[data-testid=chat-line] p")).to_have_text(
            ["Good luck", "Bonne chance"]
        )
        page.keyboard.press("Escape")

    desk.get_by_test_id("choice").first.click()
    desk.get_by_test_id("undo").click()
    expect(desk.get_by_test_id("choice")).to_have_count(3)
    assert "action.undone" in [event["type"] for event in zoe.events(played)]

    # The first round is played on the pages, and the other seven through the API.
    for page in pages:
        page.get_by_test_id("choice").last.click()
    expect(desk.get_by_test_id("undo")).to_be_hidden()
    wait_until(lambda: sum(e["type"] == "action" for e in ada.events(played)) == 3)
    result = play_out(played, [ada, zoe])["result"]
    assert_sheet_is(desk, result)

    desk.get_by_test_id("rematch").click()
    expect(desk.get_by_test_id("invited")).to_contain_text(zoe.name)
    rematch, stranger, third = match_id(desk), live.player(), new_page()
    open_match(third, live, rematch, stranger)
    expect(third.get_by_test_id("prompt")).to_contain_text("reserved for other players")
    expect(third.get_by_test_id("join")).to_have_count(0)
    refused(send(stranger, {"id": rematch}, "join"), 403, "forbidden")
    expect(phone.get_by_test_id("rematch")).to_have_text("Rejoindre la revanche")
    phone.get_by_test_id("rematch").click()
    for page in pages:
        expect(page.get_by_test_id("choice")).to_have_count(3)
    assert seated(ada.match(rematch)) == [ada.id, zoe.id]
    assert barriers(phone) == [] and not overflows(phone)

    ok(zoe.post(f"/matches/{rematch}/resign"))
    expect(desk.get_by_test_id("match")).to_have_attribute("data-status", "finished")
    desk.goto(f"{live.url}/#/matches/{played}")
    expect(desk.get_by_test_id("see-rematch")).to_contain_text("The rematch is over")
    expect(desk.get_by_test_id("rematch")).to_have_count(0)
