"""The result page: ratings, and the match's proof in the public log."""

import re

import pytest
from playwright.sync_api import expect

from events.transparency.checkpoints import LogKey
from events.transparency.proofs import Proof
from tests.support.browser import PHONE, barriers, open_match, overflows
from tests.support.people import ok

pytestmark = pytest.mark.one_stack


def test_a_match_shows_each_change_and_the_established_board_comes_first(live, new_page):
    match_id, (ada, bob) = live.table()
    bob.move(match_id)
    page = new_page(viewport=PHONE, locale="fr-FR")
    open_match(page, live, match_id, ada)
    ok(bob.post(f"/matches/{match_id}/resign"))
    rows = page.get_by_test_id("rating-changes").locator("tbody tr")
    expect(rows).to_have_text(
        [re.compile(r"provisoire 3,4\+3,44$"), re.compile(r"abandon -1,83$")], timeout=20_000
    )
    expect(page.get_by_test_id("public-log")).to_contain_text("registre public", timeout=20_000)
    with page.expect_download() as saved:
        page.get_by_test_id("inclusion").click()
    assert saved.value.suggested_filename == f"turnlog-{match_id}.tlog-proof"
    proof = Proof.read(saved.value.path().read_bytes())
    assert proof.entry.hash == ada.match(match_id)["hash"]
    with page.expect_download() as saved:
        page.get_by_role("link", name="La clé qui la vérifie").click()
    assert proof.checkpoint.is_signed_by(LogKey.read(saved.value.path().read_text()))
    assert (barriers(page), overflows(page)) == ([], False)

    # Becoming established takes a day, so this board is made of a real row.
    leader = ok(ada.get("/games/faraway/leaderboard"))["results"][0]
    veteran = leader | {"provisional": False, "player": {"id": "veteran", "name": "Vera"}}
    board = {"results": [veteran], "next": None}
    page.route("**/faraway/leaderboard?established=true", lambda route: route.fulfill(json=board))
    page.goto(f"{live.url}/#/leaderboard")
    first = page.locator("section", has_text="Faraway").get_by_test_id("leaderboard").first
    expect(first.locator("tbody tr")).to_have_text([re.compile(r"^1Vera\d")])
    expect(page.locator("tr[aria-current=true]")).to_contain_text("provisoire")
    assert (barriers(page), overflows(page)) == ([], False)
