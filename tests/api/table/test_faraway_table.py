"""Faraway's drawn table, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import Recording, next_events
from tests.support.browser import PHONE, barriers, in_view, open_match

pytestmark = pytest.mark.one_stack


def test_the_advanced_setup_is_explained_and_played_from_the_keyboard(live, new_page):
    game = Recording(live, "faraway", 2, advanced_setup=True)
    page = new_page(viewport=PHONE)
    open_match(page, live, game.id, game.player)
    assert in_view(page.get_by_text("tick three of these five"))
    assert barriers(page) == []
    page.locator(".fw-hand input").first.focus()
    for key in ("Space", "Tab", "Tab", "Space", "Tab", "Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    kept = next(e for e in next_events(page, game) if e["type"] == "faraway.regions_kept")
    assert sorted(kept["data"]["cards"]) == sorted(game.match["view"]["seats"][0]["hand"][::2])


def test_a_phone_shows_what_rivals_laid_and_took_with_the_hand_and_the_river(live, new_page):
    def picks_last(match):
        return match["view"]["order"][-1:] == [match["view"]["turn"]]

    game = Recording(live, "faraway", 4).play(picks_last)
    view = game.match["view"]
    page = new_page(viewport=PHONE)
    open_match(page, live, game.id, game.player)
    turns = page.get_by_test_id("this-round").locator("li")
    expect(turns.locator("b")).to_have_text([str(seat + 1) for seat in view["order"]])
    for turn, seat in zip(turns.all(), view["order"], strict=True):
        labels = turn.locator(".fw-card").evaluate_all("all => all.map(card => card.ariaLabel)")
        cards = view["seats"][seat]["regions"] + view["seats"][seat]["drafted"]
        assert [label.partition(";")[0] for label in labels] == [f"Region {n}" for n in cards]
    shown = [turns.last, page.locator(".fw-hand"), page.get_by_test_id("card").last]
    assert [in_view(each) for each in shown] == [True] * 3
    assert barriers(page) == []
