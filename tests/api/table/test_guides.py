"""Each game's "how to play"."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.one_stack


def test_each_game_is_explained_in_both_languages(live, new_page):
    guides = []
    for locale, aim in (("en-GB", "The aim"), ("fr-FR", "Le but")):
        page = new_page(locale=locale)
        page.goto(live.url)
        buttons = page.get_by_test_id("help")
        expect(buttons).to_have_count(3)
        for button in buttons.all():
            button.click()
            dialog = page.get_by_role("dialog")
            expect(dialog.get_by_role("heading", level=3).first).to_have_text(aim)
            guides.append(dialog.locator("section p").all_text_contents()[:-1])
            page.keyboard.press("Escape")
    paragraphs = [paragraph for guide in guides for paragraph in guide]
    assert min(map(len, guides)) >= 4
    assert len(set(paragraphs)) == len(paragraphs)
