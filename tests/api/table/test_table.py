"""The web table, as players use it."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, open_match, overflows, sign_in
from tests.support.people import Person, ok, play_out
from tests.support.servers import wait_until

pytestmark = pytest.mark.one_stack


def pick_name(page, server, name):
    page.locator("[name=name]").fill(name)
    page.keyboard.press("Enter")
    page.locator("#top").get_by_text(name).wait_for()
    return Person(server.http, **json.loads(page.evaluate("localStorage['turnlog.session']")))


def match_id(page):
    page.get_by_test_id("match").wait_for()
    return page.url.rpartition("/")[2].partition("?")[0]


def play_to_the_end(page, answer):
    """Gives the number of decisions."""
    decisions = 0
    while True:
        page.locator("[data-testid=choice], [data-testid=score-sheet]").first.wait_for()
        asked = page.get_by_test_id("prompt").get_attribute("data-prompt")
        if not asked:
            return decisions
        answer()
        page.locator(f"[data-prompt='{asked}']").wait_for(state="detached")
        decisions += 1


def assert_sheet_is(page, result):
    for standing, lines in zip(result["standings"], result["lines"], strict=True):
        sheet = page.locator(f"[data-testid=standing][data-seat='{standing['seat']}']")
        expect(sheet.get_by_test_id("score")).to_have_text(str(standing["score"]))
        expect(sheet.locator("td:first-child")).to_have_text([line["text"] for line in lines])


def cards_in(place):
    labels = place.locator(".fw-card").evaluate_all("all => all.map(card => card.ariaLabel)")
    return [int(re.search(r"\d+", label)[0]) for label in labels]


def download(page, button, path):
    with page.expect_download() as saved:
        page.get_by_test_id(button).click()
    saved.value.save_as(path)
    return path


def test_faraway_is_played_by_clicking_and_leaves_its_proof(live, live_site, page, tmp_path):
    page.goto(live.url)
    ada = pick_name(page, live, "Ada Clicks")
    page.get_by_text("Options").click()
    page.get_by_label("Advanced setup").check()
    page.get_by_test_id("create").click()
    played = match_id(page)
    expect(page.get_by_test_id("choice")).to_have_count(10)
    assert page.get_by_test_id("prompt").locator("select").count() == 0
    for card in range(3):
        page.locator(".fw-hand .fw-pick").nth(card).click()
    page.get_by_text("Keep these three").click()
    page.get_by_test_id("card").first.wait_for()

    decisions = 1 + play_to_the_end(page, page.get_by_test_id("card").last.click)

    result = ada.match(played)["result"]
    assert_sheet_is(page, result)
    row = result["standings"][0]["sheet"]["regions"]
    assert cards_in(page.locator(".fw-yours .fw-row")) == [line["card"] for line in row]
    expect(page.locator(".fw-yours .fw-row .fw-fame")).to_have_text(
        ["✕" if "missing" in line else f"+{line['fame']}" for line in row]
    )
    joined = next(e for e in ada.events(played, **{"as": "all"}) if e["data"].get("player"))
    assert len(joined["data"]["entropy"]) == 64  # The seat's public key.

    page.get_by_test_id("proof").click()
    log = download(page, "export", tmp_path / "log.json")
    receipts = download(page, "receipts", tmp_path / "receipts.json")
    assert len(json.loads(receipts.read_text())) == 1 + decisions
    verified = live_site.run("verify", log, "--receipt", receipts)
    assert verified.returncode == 0, verified.stdout + verified.stderr

    page.get_by_test_id("dispute").click()
    (seq,) = page.get_by_label("Which moment?").select_option(index=5)
    page.get_by_label("What went wrong?").fill("I did click")
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("notice")).to_contain_text("filed")
    (dispute,) = ok(ada.get("/disputes"))["results"]
    assert (dispute["seq"], dispute["reason"], dispute["has_receipt"]) == (
        int(seq),
        "I did click",
        True,
    )

    page.get_by_test_id("rematch").click()
    expect(page.get_by_test_id("match")).to_have_attribute("data-status", "playing")
    assert match_id(page) == ada.match(played)["rematch"]
    page.locator("#top").get_by_text("Ada Clicks").click()
    expect(page.get_by_test_id("dispute-line")).to_contain_text("I did click")


def test_faraway_is_played_by_keyboard_on_a_phone_in_french(live, new_page):
    page = new_page(viewport=PHONE, locale="fr-FR")

    def tab_to(selector):
        for _ in range(25):
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                assert not overflows(page)
                return
            page.keyboard.press("Tab")
        pytest.fail(f"the keyboard does not reach {selector}")

    def answer():
        # After the first decision the focus waits on the question, one Tab from its choices.
        expect(page.get_by_test_id("prompt-text")).to_be_focused()
        page.keyboard.press("Tab")
        assert not overflows(page)
        page.keyboard.press("Enter")

    page.goto(live.url)
    page.get_by_label("Votre nom").wait_for()
    tab_to("[name=name]")
    page.keyboard.type("Zoé Clavier\n")
    page.get_by_text("Ouvrir la partie").wait_for()
    tab_to("[data-testid=create]")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("prompt-text")).to_contain_text("Manche 1 sur 8")
    tab_to("[data-testid=card]")
    page.keyboard.press("Enter")
    page.get_by_text("Prenez une région").wait_for()

    assert play_to_the_end(page, answer) >= 14
    assert_sheet_is(page, live.anonymous.match(match_id(page), lang="fr")["result"])
    expect(page.get_by_test_id("story")).to_contain_text("Classement final")
    assert page.locator("html").get_attribute("lang") == "fr"
    assert not overflows(page)


def test_two_browsers_meet_by_an_invite_link_and_see_each_others_moves(live, new_page):
    host, guest = new_page(), new_page()
    sign_in(host, live, live.player("Hosting Hal"))
    host.goto(live.url)
    host.get_by_label("Against").select_option(label="1 friend")
    host.get_by_label("Private").check()
    host.get_by_test_id("create").click()
    guest.goto(host.get_by_test_id("invite-link").input_value())
    pick_name(guest, live, "Guest Gwen")

    kept = guest.get_by_test_id("card").nth(1)
    kept.focus()
    host.get_by_test_id("choice").first.dblclick()
    expect(guest.get_by_test_id("story")).to_contain_text("Hosting Hal plays a region face down")
    expect(host.get_by_test_id("prompt-text")).to_have_text("Waiting for Guest Gwen…")
    expect(kept).to_be_focused()
    (card,) = cards_in(kept)
    guest.keyboard.press("Enter")
    expect(host.get_by_test_id("story")).to_contain_text(f"{card} for Guest Gwen")
    assert cards_in(host.locator(".fw-seat:not(.fw-yours)")) == [card]

    guest.get_by_test_id("resign").click()
    guest.get_by_test_id("confirm").click()
    expect(host.get_by_test_id("prompt-text")).to_have_text("You win!")
    board = "/games/faraway/leaderboard"
    wait_until(lambda: "Hosting Hal" in live.anonymous.get(board).text)
    host.get_by_role("link", name="Ratings").click()
    expect(host.locator("tr[aria-current=true]")).to_contain_text("Hosting Hal")


def test_the_inbox_shows_a_turn_as_it_comes_and_counts_down_on_a_wrong_clock(live, page):
    me, rival = live.player(), live.player()
    match = me.create(turn_seconds=600)
    page.clock.set_system_time("2001-01-01T00:00:00Z")
    sign_in(page, live, me)
    page.goto(live.url)
    expect(page.get_by_test_id("inbox")).to_contain_text("None just now")
    ok(rival.post(f"/matches/{match['id']}/join"))
    page.get_by_test_id("inbox").get_by_role("link").click()
    expect(page.get_by_test_id("prompt").get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d$"))


def test_a_hostile_name_stays_text(live, new_page):
    name = "<img src=x onerror=alert(1)><b>{0}" + "W" * 28
    hostile, rival = live.player(name), live.player()
    played = hostile.create()["id"]
    ok(rival.post(f"/matches/{played}/join"))
    ok(rival.post(f"/matches/{played}/resign"))
    page = new_page(viewport=PHONE)
    open_match(page, live, played, hostile)
    for part in ("seating", "table", "story", "score-sheet"):
        expect(page.get_by_test_id(part)).to_contain_text(name)
    assert not overflows(page)
    assert page.locator("img[src=x]").count() == 0
    page.get_by_role("link", name="All matches").click()
    expect(page.get_by_test_id("past")).to_contain_text(name)
    assert not overflows(page)


def test_the_replay_shows_any_moment_through_any_seats_eyes(live, page):
    played, players = live.table(seats=3, bots=1)
    open_match(page, live, played)
    expect(page.get_by_text("You are watching.")).to_be_visible()
    assert page.locator(".fw-hand").count() == page.get_by_test_id("eyes").count() == 0
    end = play_out(played, players)
    assert_sheet_is(page, end["result"])

    def shows(seq, seat):
        expect(page.get_by_test_id("match")).to_have_attribute("data-at", str(seq))
        then = players[0].match(played, at=seq, **{"as": seat})["view"]
        assert cards_in(page.locator(".fw-hand")) == then["seats"][seat]["hand"]
        assert cards_in(page.locator(".fw-river")) == then["river"]
        told = players[0].events(played, after=seq - 1, **{"as": seat})[0]["text"]
        expect(page.get_by_test_id("caption")).to_contain_text(told)
        assert page.get_by_test_id("card").count() == 0

    slider = page.get_by_test_id("replay-slider")
    page.get_by_test_id("eyes").select_option("1")
    for seq in (1, 40, 100):
        slider.fill(str(seq))
        shows(seq, 1)
    slider.press("ArrowRight")
    shows(101, 1)
    page.get_by_test_id("eyes").select_option("2")
    slider.press("ArrowLeft")
    shows(100, 2)
    events = players[0].events(played)
    action = next(e["seq"] for e in events[40:] if e["type"] == "action")
    slider.fill(str(action - 1))
    page.get_by_test_id("forward").click()
    shows(action + 1, 2)
    slider.press("End")
    assert_sheet_is(page, end["result"])


def test_a_match_of_bots_alone_says_why_it_may_stop(live, page):
    played, _ = live.table(bots=1)
    open_match(page, live, played)
    # Bots alone would finish before the page was read, so the panel is given such a Match.
    said = """async (match) => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { promptPanel } = await import(new URL("match/prompt.js", main));
      const panel = promptPanel({});
      return ["player", "autopilot", "player"].map((control) => {
        match.seats[0].control = control;
        panel.update(match, {});
        return panel.element.textContent.includes("Only bots are playing");
      });
    }"""
    assert page.evaluate(said, live.anonymous.match(played)) == [False, True, False]


def test_a_seat_is_taken_back_from_autopilot(live, live_site, page):
    operator = Person(live.http, token=live_site.run("operator", "Pauser").stdout.split()[-1])
    played, players = live.table(game="american-dictator", seats=5, turn_seconds=1)

    def on_autopilot():
        seats = live.anonymous.match(played)["seats"]
        return [players[seat["seat"]] for seat in seats if seat["control"] == "autopilot"]

    away = wait_until(on_autopilot, 60)[0]
    ok(operator.post(f"/matches/{played}/pause"))  # Or the bots would finish before the click.
    open_match(page, live, played, away)
    page.get_by_test_id("reclaim").click()
    expect(page.get_by_test_id("story")).to_contain_text(f"{away.name} is back.")


def test_a_guest_sets_a_password_and_signs_in_again(live, page):
    live.player("Taken Name")
    page.goto(live.url)
    page.get_by_label("Your name").fill("taken name")
    page.keyboard.press("Enter")
    expect(page.locator(".problem")).not_to_be_empty()
    expect(page.get_by_label("Your name")).to_have_value("taken name")
    assert "409" in page.errors.pop()

    pick_name(page, live, "Pat Password")
    page.locator("#top").get_by_text("Pat Password").click()
    page.get_by_label("New password").fill("a long pass phrase")
    page.get_by_label("The same again").fill("a long pass phrase")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("notice")).to_contain_text("saved")
    page.get_by_test_id("sign-out").click()
    page.get_by_test_id("sign-in").click()
    page.locator("dialog [name=name]").fill("pat password")
    page.locator("dialog [name=password]").fill("a long pass phrase")
    page.keyboard.press("Enter")
    expect(page.locator("#top")).to_contain_text("Pat Password")


def test_a_game_with_no_table_is_played_from_its_prompts(toy_site, page):
    server = toy_site.servers[0]
    played, (me, rival) = server.table(game="auction")
    open_match(page, server, played, me)
    expect(page.get_by_test_id("plain-table")).to_contain_text("50, 50")
    page.get_by_label("Amount").fill("35")
    ok(rival.act(played, {"type": "bid", "amount": 10}))
    expect(page.get_by_test_id("story")).to_contain_text("bid_sealed")
    page.get_by_test_id("choice").click()
    expect(page.get_by_test_id("plain-table")).to_contain_text("35, 10")
    page.get_by_test_id("score-sheet").wait_for()
    assert_sheet_is(page, me.match(played)["result"])


def test_a_games_package_brings_the_table_that_the_manual_draws(toy_site, page):
    server = toy_site.servers[0]
    played, (me,) = server.table(game="drawn", bots=1)
    open_match(page, server, played, me)
    expect(page.locator(".purses li")).to_have_text([f"{me.name}: 50", "Bot Bolt: 50"])
    expect(page.locator(".purses")).to_have_css("display", "flex")
    page.locator(".purses button").click()
    page.get_by_test_id("score-sheet").wait_for()


def test_an_upgraded_file_is_never_taken_for_the_old_one(toy_site):
    http, path = toy_site.servers[0].http, toy_site.folder / "toys/table/extra.js"
    tag = ""
    for content in ("// one", "// two"):
        path.write_text(content)
        os.utime(path, (1e9, 1e9))
        answer = http.get("/static/table/games/extra.js", headers={"If-None-Match": tag})
        assert answer.text == content
        tag = answer.headers["etag"]
