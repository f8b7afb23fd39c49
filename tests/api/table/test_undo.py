"""Undo and time banks on the web table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, barriers, in_view, open_match, overflows, sign_in
from tests.support.people import ok

pytestmark = pytest.mark.one_stack


def test_a_match_is_opened_with_a_bank_and_a_move_is_undone_on_a_phone_in_french(live, new_page):
    ada, bo = live.player(), live.player()
    page = new_page(viewport=PHONE, locale="fr-FR")
    sign_in(page, live, ada)
    page.goto(live.url)
    page.locator("[name=bots]").select_option("0")
    page.get_by_label("Réserve de temps").select_option("300")
    page.get_by_label("Retour en arrière").check()
    page.get_by_test_id("create").click()
    page.get_by_test_id("match").wait_for()
    ok(bo.post(f"/matches/{page.url.rpartition('/')[2]}/join"))
    prompt, undo = page.get_by_test_id("prompt"), page.get_by_test_id("undo")
    expect(prompt.get_by_role("timer")).to_have_text(re.compile(r"^[012]:\d\d \+ 5:00$"))
    expect(undo).to_be_hidden()

    page.get_by_test_id("choice").first.click()
    expect(undo).to_have_text("Annuler mon coup", use_inner_text=True)
    expect(undo).to_be_visible()
    assert in_view(undo) and not overflows(page)
    undo.click()
    expect(page.get_by_test_id("choice")).to_have_count(3)
    expect(undo).to_be_hidden()
    expect(page.get_by_test_id("prompt-text")).to_be_focused()
    expect(page.get_by_test_id("story").locator("del")).to_have_count(1)


def test_an_undone_purchase_gives_the_cash_back_now_and_in_the_replay(live, page):
    played, players = live.table(game="american-dictator", undo=True, bank_seconds=600)
    while True:
        me = players[players[0].match(played)["waiting_on"][0]["seat"]]
        choices = me.match(played)["prompt"]["choices"]
        if {"type": "buy"} not in [choice["action"] for choice in choices]:
            me.move(played)
        elif seq := ok(me.act(played, {"type": "buy"}))["match"]["can_undo"]:  # No card followed.
            ok(me.post(f"/matches/{played}/undo", seq=seq))
            break
    open_match(page, live, played, me)
    cash, undo = page.get_by_test_id("cash"), page.get_by_test_id("undo")
    before = cash.text_content()
    ok(me.act(played, {"type": "buy"}))
    expect(undo).to_be_visible()
    expect(cash).not_to_have_text(before)
    paid = cash.text_content()
    expect(page.get_by_test_id("bank")).to_have_text("bank 10:00")
    page.keyboard.press("Control+z")
    expect(cash).to_have_text(before)
    expect(page.locator(".story li").first).to_contain_text("takes their last move back")
    assert barriers(page) == []
    struck = page.locator(".story del").count()
    page.get_by_test_id("back").click()
    expect(cash).to_have_text(paid)
    expect(page.locator(".story del")).to_have_count(struck // 2)
