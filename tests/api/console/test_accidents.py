"""What an operator can't do by accident, and what a player then sees, in Chromium."""

import re
from types import SimpleNamespace

import pytest
from django.utils.html import escape
from playwright.sync_api import expect

from events.disputes.models import Dispute
from events.moderation.models import Sanction
from events.players.models import Token
from tests.support.browser import PHONE, barriers, open_match, overflows
from tests.support.cases import PASSWORD, dispute, finished, play_some, seated
from tests.support.people import ok

pytestmark = pytest.mark.one_stack


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_an_amendment_from_draft_to_the_players_table(api, clock, console, new_page, address):
    match_id, (ada, bob) = finished(api, clock, "ada", "bob")
    standings = ada.match(match_id)["result"]["standings"]
    last = max(standings, key=lambda standing: standing["rank"])["seat"]
    first, second = (f"/console/disputes/{dispute(p, match_id)['id']}" for p in (bob, ada))
    table = new_page(viewport=PHONE)
    open_match(table, SimpleNamespace(url=address), match_id, bob)
    expect(table.get_by_test_id("rulings")).to_contain_text("waiting for a ruling")

    page = console()
    other = page.context.new_page()
    other.goto(second)
    other.get_by_role("radio", name="Amend").check()
    other.get_by_label(f"Score of seat {2 - last}").fill("400")
    press(other, "Preview the ruling")
    expect(other.get_by_test_id("effect")).to_be_visible()

    page.goto(first)
    page.get_by_role("radio", name="Amend").check()
    score = page.get_by_label(f"Score of seat {last + 1}")
    score.fill("500")
    page.get_by_label("Note to the player").fill("A card was misprinted.")
    page.get_by_role("link", name="Score", exact=True).click()
    expect(page.get_by_test_id("sheet")).to_have_count(2)
    expect(score).to_have_value("500")
    Token.objects.filter(digest__startswith="console-").delete()
    score.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("nothing was done")
    page.get_by_label("Name").fill("olga")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page.get_by_label("Note to the player")).to_have_value("A card was misprinted.")
    score.press("Enter")
    row = page.get_by_test_id("effect").locator("tbody tr").nth(last)
    expect(row.locator("mark").nth(0)).to_have_text("1")
    expect(row.locator("mark")).to_have_count(4)
    page.keyboard.press("Enter")
    assert barriers(page) == [] and not Dispute.objects.exclude(status="open").exists()
    press(page, "Change it")
    expect(score).to_have_value("500")
    press(page, "Preview the ruling")
    press(page, "Record the ruling")
    expect(page.get_by_test_id("ruling")).to_contain_text("The standings were amended")

    # Its sign-in has changed too, so the other tab first gets a new token for its form.
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    other.locator("main [name=csrfmiddlewaretoken]").evaluate("(e, t) => e.value = t", token)
    press(other, "Record the ruling")
    name = ada.match(match_id)["seats"][last]["player"]["name"]
    expect(other.get_by_role("alert")).to_contain_text(f"amended: 1. {name} (500)")
    expect(other.get_by_label(f"Score of seat {2 - last}")).to_have_value("400")
    assert ada.match(match_id)["result"]["standings"][last]["rank"] == 1

    expect(table.get_by_test_id("rulings")).to_contain_text("the standings are amended")
    expect(table.get_by_test_id("dispute-line").locator("strong")).to_be_in_viewport(ratio=1)
    expect(table.get_by_test_id("was").first).to_have_text(
        f"was 2nd, with {standings[last]['score']}"
    )
    table.goto(f"{address}/#/")
    expect(table.get_by_test_id("rulings")).to_contain_text("A card was misprinted.")
    table.get_by_test_id("rulings").get_by_role("button", name="Close").click()
    expect(table.get_by_test_id("dispute-line")).to_have_count(0)

    other.get_by_role("radio", name="Void").check()
    press(other, "Preview the ruling")
    press(other, "Record the ruling")
    expect(other.get_by_test_id("ruling")).to_contain_text("void")
    table.goto(f"{address}/#/matches/{match_id}")
    expect(table.get_by_test_id("match")).to_have_attribute("data-status", "voided")
    expect(table.get_by_test_id("inclusion")).to_be_visible()


def test_a_player_reads_their_payments_and_disputes_a_timeout_once(api, clock, new_page, address):
    match_id, players = seated(api, "ada", "bob", game="american-dictator", turn_seconds=30)
    clock.wait(30)
    late = next(e for e in players[0].events(match_id) if e["data"].get("by") == "timeout")
    play_some(match_id, players, 4)
    page = new_page(viewport=PHONE)
    open_match(page, SimpleNamespace(url=address), match_id, players[late["data"]["seat"]])
    page.get_by_test_id("payments").click()
    opening = page.get_by_test_id("statement").get_by_role("listitem").last
    expect(opening).to_contain_text("$1,555 (starting cash).+$1,555Rule D4")
    assert barriers(page) == [] and not overflows(page)
    opening.get_by_role("button", name="See the move").click()
    expect(page.get_by_test_id("match")).to_have_attribute("data-at", "4")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/matches/*/disputes", lose_the_answer, times=1)
    page.get_by_test_id("proof").click()
    page.get_by_test_id("dispute").click()
    page.get_by_label("What went wrong?").fill("I did click.")
    page.get_by_test_id("cancel").click()
    page.get_by_test_id("dispute").click()
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("notice")).to_contain_text("filed")
    assert list(Dispute.objects.values_list("seq", "reason")) == [(late["seq"], "I did click.")]
    assert "ERR_FAILED" in page.errors.pop()


def test_every_page_passes_axe_and_a_paused_match_is_listed(api, clock, console, new_page, address):
    match_id, (ada, bob) = seated(api, "ada", "bob", game="american-dictator")
    play_some(match_id, (ada, bob), 6)
    ok(bob.post(f"/matches/{match_id}/chat", text="Hello."))
    report = ok(ada.post("/reports", player=bob.id, match=match_id, reason="Rude."))["id"]
    case = f"disputes/{dispute(ada, match_id, ada.match(match_id)['seq'])['id']}"
    page, found = console(viewport=PHONE), {}

    def check(path=None, on=page):
        if path is not None:
            on.goto(f"/console/{path}")
        found[on.url] = barriers(on) + ["overflow"] * overflows(on)

    check("sign-in", new_page(base_url=address))
    check(case)
    press(page, "Inspect")
    press(page, "Pause")
    expect(page.get_by_test_id("status")).to_have_text("paused")
    for tab in ("table", "clocks", "dice", "money", "score", "access"):
        check(f"{case}?tab={tab}")
    for path in (
        "search?q=ada",
        f"players/{bob.id}",
        f"matches/{match_id}/chat",
        "matches/none",
        "",
    ):
        check(path)
    assert "404" in page.errors.pop()
    page.get_by_role("region", name="Paused matches").get_by_role("link").click()
    press(page, "Void…")
    page.get_by_role("button", name="Void this match").wait_for()
    check()
    check(f"reports/{report}")
    assert {url: each for url, each in found.items() if each} == {}


def test_a_sanction_is_not_sent_by_enter_and_is_kept_until_it_is_sent(api, console):
    bob = api.player()
    report = ok(api.player().post("/reports", player=bob.id, reason="Rude."))["id"]
    page = console()
    page.goto(f"/console/reports/{report}")
    page.get_by_label("Reason, which the player reads").fill("Rude name.")
    page.get_by_role("radio", name="Rename").check()
    page.get_by_role("radio", name="Rename").press("Enter")
    page.reload()
    expect(page.get_by_role("radio", name="Rename")).to_be_checked()
    assert not Sanction.objects.exists()
    press(page, "Sanction and close")
    expect(page.get_by_test_id("sanction")).to_contain_text("Rude name.")
    expect(page.get_by_label("Reason, which the player reads")).to_be_empty()


def test_a_stale_form_neither_pauses_nor_voids(api, desk):
    match_id, (ada, _) = api.table()
    path = f"/matches/{match_id}"
    seen = re.search(r'name="seen" value="(\d+)"', desk.page(path))[1]
    desk.post(f"{path}/pause")
    desk.post(f"{path}/resume")
    for form in ("pause", "preview", "void"):
        answer = desk.post(f"{path}/{form}", seen=seen)
        assert answer.status_code == 409 and "It was resumed." in answer.text
    assert ada.match(match_id)["status"] == "playing"


def test_a_stale_sanction_is_refused_and_a_double_click_is_one(api, desk):
    path = f"/players/{api.player().id}/sanctions"
    form = {"kind": "mute", "reason": "Rude.", "seen": "0"}
    assert [desk.post(path, key=key, **form).status_code for key in "aab"] == [303, 303, 409]
    assert Sanction.objects.count() == 1


def test_choices_money_and_prompts_are_in_words_and_in_french(api, desk):
    match_id, players = api.table(game="globalliance")
    choices = players[0].match(match_id, lang="fr")["prompt"]["choices"]
    moved = players[0].move(match_id)["receipt"]
    seq, path = moved["action"]["seq"], f"/matches/{match_id}"
    case = f"/disputes/{dispute(players[0], match_id, seq, receipt=moved)['id']}"
    desk.post(f"{path}/inspect")
    assert "the action of seat 1 (index 0)" in desk.page(case)
    [(field, values)] = choices[0]["values"].items()
    played = next(v["label"] for v in values if v["value"] == moved["action"]["action"][field])
    page = desk.page(case, lang="fr")
    assert f"<b>✓ {escape(played)}</b>" in page and f"{field}=" not in page
    assert "choix du pionnier" in desk.page(path, tab="clocks", lang="fr")
    money = desk.page(path, tab="money", lang="fr")
    assert "Règle G7" in money and "first million" not in money and "Voir le coup" in money
