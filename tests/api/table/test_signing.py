"""The web table signs by default, and plays on where it can't."""

import json

import pytest
from playwright.sync_api import expect

from tests.events.proof.commands import turnlog
from tests.events.proof.logs import save
from tests.support.browser import PHONE, barriers, open_match, overflows, sign_in
from tests.support.people import ok

pytestmark = pytest.mark.one_stack

KEYS_THAT_CAN_BE_READ = """async () => {
  const { objectStore, settled } = await import(
    new URL("database.js", document.querySelector("script[src$='main.js']").src));
  const values = await settled((await objectStore("turnlog-keys", "keys")("readonly")).getAll());
  return values.filter((value) => value instanceof CryptoKey).map((key) => key.extractable);
}"""


def match_on(page, other_than=None):
    page.wait_for_url(lambda url: "/matches/" in url and not url.endswith(f"/{other_than}"))
    expect(page.get_by_test_id("choice").first).to_be_visible()
    return page.url.rpartition("/")[2]


def move(page):
    with page.expect_response("**/actions") as answer:
        page.get_by_test_id("choice").first.click()
    assert answer.value.ok
    return answer.value.request.post_data_json


def test_every_way_to_a_seat_signs_across_a_reload_and_tabs(live, new_page, tmp_path):
    ada, bo, page = live.player(), live.player(), new_page(viewport=PHONE)

    def resign_and_verify(match_id, moves):
        expect(page.get_by_test_id("signing-key")).to_be_hidden()
        page.get_by_test_id("resign").click()
        page.get_by_role("dialog").get_by_role("button", name="Resign").click()
        expect(page.get_by_test_id("match")).to_have_attribute("data-status", "finished")
        page.get_by_test_id("proof").click()
        expect(page.get_by_test_id("signing")).to_contain_text("The log has this key")
        key, seat = page.get_by_test_id("signing-key").inner_text(), ada.match(match_id)["you"]
        expect(page.get_by_test_id("signing-check")).to_contain_text(f"--signed {seat}={key}")
        file = save(tmp_path, ok(ada.get(f"/matches/{match_id}/export")))
        ran = turnlog("verify", file, "--json", "--signed", f"{seat}={key}")
        [signer] = json.loads(ran.out)["verdicts"][0]["signatures"]
        assert (ran.code, len(signer["signed"])) == (0, moves)

    sign_in(page, live, ada)
    page.goto(live.url)
    page.locator("[name=bots]").select_option("0")
    page.get_by_label("Undo").check()
    page.get_by_test_id("create").click()
    page.get_by_test_id("match").wait_for()
    created = page.url.rpartition("/")[2]
    ok(bo.post(f"/matches/{created}/join"))
    move(page)
    page.reload()
    page.get_by_test_id("undo").click()
    tab = page.context.new_page()
    tab.goto(page.url)
    move(tab)
    tab.close()
    resign_and_verify(created, 4)
    assert not overflows(page) and not barriers(page)

    page.get_by_test_id("rematch").click()
    page.wait_for_url(lambda url: created not in url)
    ok(bo.post(f"/matches/{created}/rematch"))
    rematch = match_on(page, created)
    move(page)
    resign_and_verify(rematch, 2)

    started = next(event["seq"] for event in ada.events(rematch) if event["type"] == "action") - 1
    page.goto(f"{live.url}/#/matches/{rematch}?at={started}")
    page.get_by_test_id("fork").click()
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    page.wait_for_url(lambda url: rematch not in url)
    fork = match_on(page)
    move(page)
    resign_and_verify(fork, 2)

    page.goto(live.url)
    page.locator("[name=quick-seats]").select_option("2")
    page.get_by_test_id("quick-faraway").click()
    page.get_by_test_id("match").wait_for()
    ok(bo.post("/quick-play", game="faraway", seats=2, bots_after_seconds=60))
    quick = match_on(page)
    move(page)
    resign_and_verify(quick, 2)
    assert page.evaluate(KEYS_THAT_CAN_BE_READ) == [False] * 4


@pytest.mark.parametrize(
    ("lacking", "signs"),
    [
        ("delete Crypto.prototype.subtle", False),
        ("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }", True),
    ],
    ids=["WebCrypto", "storage"],
)
def test_a_browser_that_lacks_something_plays_on(live, page, lacking, signs):
    ada, bo = live.player(), live.player()
    match_id = bo.create(undo=True)["id"]
    page.add_init_script(lacking)
    open_match(page, live, match_id, ada)
    page.get_by_test_id("join").click()
    assert ("signature" in move(page)) == signs
    page.reload()  # With no storage, the key is gone, as on a second device.
    page.get_by_test_id("undo").click()
    assert "signature" not in move(page)
    page.get_by_test_id("proof").click()
    expect(page.get_by_test_id("signing")).to_contain_text("not signed")
