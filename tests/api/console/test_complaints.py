"""The six complaints of docs/operators.md, each staged and then settled in Chromium."""

import pytest
from playwright.sync_api import expect

from events.clocks import heartbeat
from tests.support.browser import PHONE, overflows
from tests.support.cases import dispute, finished, play_some, promote, rewrite, seated
from tests.support.people import ok, refused
from tests.support.signing import SigningPerson

pytestmark = pytest.mark.one_stack


def open_case(console, case, **options):
    page = console(**options)
    page.get_by_role("link", name=case["reason"]).click()
    expect(page.locator('[aria-current="step"] .c-seq')).to_have_text(str(case["seq"]))
    page.wait_for_load_state()
    return page


def go(page, bar, name):
    link = page.get_by_role("navigation", name=bar).get_by_role("link", name=name, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    page.wait_for_load_state()


def settle(page, player, case, note, *choices):
    """Gives the dispute as its player then reads it."""
    page.wait_for_load_state()
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    if note:
        page.get_by_label("Note to the player").fill(note)
    page.get_by_role("button", name="Preview the ruling").click()
    page.get_by_role("button", name="Record the ruling").click()
    expect(page.get_by_test_id("ruling")).to_contain_text("by olga")
    return ok(player.get(f"/disputes/{case['id']}"))


def timeout_of(player, match_id):
    return next(e for e in player.events(match_id) if e["data"].get("by") == "timeout")


def test_i_did_click(api, clock, console):
    match_id, (ada, bob) = seated(api, "ada", "bob", turn_seconds=30)
    receipt = bob.move(match_id)["receipt"]
    ada.move(match_id)
    play_some(match_id, (ada, bob), 2)
    prompt = bob.match(match_id)["prompt"]
    ada.move(match_id)
    clock.wait(30)
    clock.serve(1.4)
    late = bob.act(match_id, prompt["choices"][0]["action"], prompt=prompt["id"])
    refused(late, 409, "stale_prompt")
    seq = timeout_of(bob, match_id)["seq"]
    case = dispute(bob, match_id, seq, "I did click, and it played for me.", receipt=receipt)

    page = open_case(console, case)
    expect(page.get_by_test_id("decision")).to_have_count(0)
    page.get_by_role("button", name="Inspect").click()

    decision = page.get_by_test_id("decision")
    expect(decision).to_contain_text("1.4 s after the deadline, and was refused: stale prompt")
    expect(decision).to_contain_text("Played by timeout")
    expect(decision.get_by_role("listitem")).to_contain_text(
        [c["label"] for c in prompt["choices"]]
    )
    expect(decision.locator(".c-played")).to_have_count(1)
    expect(page.get_by_test_id("receipt")).to_contain_text("The receipt holds")
    expect(page.get_by_test_id("receipt")).to_contain_text("from before the disputed event")
    ruled = settle(page, bob, case, "Your click came 1.4 s late.", "Reject")
    assert (ruled["status"], ruled["note"]) == ("rejected", "Your click came 1.4 s late.")
    assert bob.events(match_id)[-1]["type"] == "match.inspected"


def test_the_dice_were_rigged(api, console):
    match_id, (ada, bob) = seated(api, "ada", "bob", game="american-dictator")
    play_some(match_id, (ada, bob), 12)
    roll = [e for e in ada.events(match_id) if len(e["data"].get("faces", ())) == 2][-1]
    case = dispute(ada, match_id, roll["seq"], "The dice were rigged.")

    page = open_case(console, case)
    page.get_by_role("button", name="Inspect").click()
    expect(page.get_by_test_id("table")).to_contain_text("bob")
    go(page, "Evidence", "Dice")
    row = page.get_by_test_id("rolls").locator("[aria-current]")
    expect(row.locator(".c-die")).to_have_text([str(die) for die in roll["data"]["faces"]])
    expect(page.get_by_test_id("tally")).to_contain_text("none differs")
    expect(page.get_by_test_id("secret")).to_contain_text("Sealed")
    expect(row.get_by_text("Recomputed")).to_be_hidden()

    first, second = roll["data"]["faces"]
    rewrite(match_id, roll["seq"], lambda data: data.update(faces=[first % 6 + 1, second]))
    page.reload()
    expect(page.get_by_test_id("tally")).to_contain_text("1 differs")
    expect(page.get_by_role("link", name=f"Log unsound at #{roll['seq']}")).to_be_visible()
    expect(row.locator(".c-tag")).to_have_text("no")
    expect(row.get_by_text(f"faces=[{first},{second}]")).to_be_visible()
    ruled = settle(page, ada, case, "That roll was altered.", "Void")
    assert (ruled["status"], ada.match(match_id)["status"]) == ("upheld", "voided")


def test_i_timed_out_during_an_outage(api, clock, console):
    match_id, (ada, bob) = seated(api, "ada", "bob", turn_seconds=60)
    ada.move(match_id)
    clock.serve(20)
    clock.outage(600)
    heartbeat.beat()
    clock.work()
    clock.wait(40)
    ok(ada.post(f"/matches/{match_id}/resign"))
    clock.work()
    case = dispute(bob, match_id, timeout_of(bob, match_id)["seq"], "I timed out during an outage.")

    page = open_case(console, case)
    expect(page.get_by_test_id("decision")).to_contain_text("No server answered for 10.0 min")
    page.get_by_label("Note to the player").fill("The ten minutes were given back.")
    go(page, "Evidence", "Clocks")
    row = page.get_by_test_id("clocks").locator("[aria-current]")
    renewal = next(e for e in bob.events(match_id) if e["type"] == "clock.renewed")
    expect(row).to_contain_text(f"renewed to {renewal['data']['deadline'][11:23]}")
    expect(row).to_contain_text("timeout 11.0 min")
    expect(page.get_by_label("Note to the player")).not_to_be_empty()
    ruled = settle(page, bob, case, None, "Reject")
    assert (ruled["status"], ruled["note"]) == ("rejected", "The ten minutes were given back.")


def test_my_rival_saw_my_hand(api, clock, console):
    match_id, (ada, _) = seated(api, "ada", "bob")
    ok(promote(api.player("mallory")).post(f"/matches/{match_id}/inspect"))
    played = next(e for e in ada.move(match_id)["events"] if e["type"] == "action")
    ok(ada.post(f"/matches/{match_id}/resign"))
    clock.work()
    case = dispute(ada, match_id, played["seq"], "My rival saw my hand.")

    page = open_case(console, case)
    expect(page.get_by_test_id("event")).to_contain_text('"card"')
    go(page, "Seen as", "bob")
    expect(page.get_by_test_id("event")).not_to_contain_text('"card"')
    assert page.get_by_test_id("view").text_content().count('"hand"') == 1
    go(page, "Evidence", "Access")
    expect(page.get_by_test_id("inspection")).to_contain_text("mallory inspected the match")
    ruled = settle(page, ada, case, "An operator looked with no cause.", "Uphold", "Void")
    assert (ruled["remedy"], ada.match(match_id)["result"]) == ("void", None)


def test_the_score_is_wrong(api, clock, console):
    match_id, (ada, bob) = finished(api, clock, "ada", "bob")
    match = ada.match(match_id)
    scores = [standing["score"] for standing in match["result"]["standings"]]
    case = dispute(bob, match_id, match["seq"], "The score is wrong.")

    page = open_case(console, case)
    page.keyboard.press("k")
    expect(page.locator('[aria-current="step"] .c-seq')).to_have_text(str(match["seq"] - 1))
    go(page, "Evidence", "Score")
    sheet = page.get_by_test_id("sheet").filter(has_text="bob")
    expect(sheet).to_contain_text(f"Scored again by the rules{scores[1]}")
    expect(sheet.locator("td:first-child")).to_have_text(
        [line["text"] for line in match["result"]["lines"][1]]
    )
    page.get_by_role("radio", name="Amend").check()
    page.get_by_label("Score of seat 2").fill("500")
    page.get_by_label("Rank of seat 2").fill("2")
    page.get_by_label("Rank of seat 1").fill("2")
    page.get_by_label("Note to the player").fill("A card was misprinted.")
    page.get_by_role("button", name="Preview the ruling").click()
    expect(page.get_by_role("alert")).to_contain_text("someone is first")
    assert "400" in page.errors.pop()

    page.get_by_label("Rank of seat 2").fill("1")
    assert settle(page, bob, case, None)["note"] == "A card was misprinted."
    amended = ada.match(match_id)["result"]["standings"]
    assert [(s["rank"], s["score"]) for s in amended] == [(2, scores[0]), (1, 500)]


def test_markup_stays_text_and_the_policy_stops_what_a_slip_would_let_in(api, clock, console):
    name = "<img src=x onerror=alert(1)>\"'{{7}}"
    match_id, (eve, bob) = seated(api, name, "bob", game="american-dictator")
    ok(bob.post(f"/matches/{match_id}/resign"))
    clock.work()
    reason = "</blockquote><script>alert(2)</script>\x1b[2J\u202e"
    case = dispute(eve, match_id, eve.match(match_id)["seq"], reason)

    page = console(viewport=PHONE)
    assert not overflows(page)
    page.get_by_role("link", name="<script>alert(2)</script>").click()
    expect(page.get_by_test_id("reason")).to_have_text(reason[:-5] + r"\x1b[2J\u202e")
    expect(page.get_by_test_id("table")).to_contain_text(name)
    assert page.locator("main script, img[src=x]").count() == 0 and not overflows(page)
    settle(page, eve, case, "<b>No</b>", "Reject")
    expect(page.get_by_test_id("ruling")).to_contain_text("<b>No</b>")

    assert page.errors == []
    blocked = page.evaluate("""() => new Promise((done) => {
        document.addEventListener("securitypolicyviolation", (e) => done(e.effectiveDirective));
        document.head.append(Object.assign(document.createElement("style"), {textContent: "*{}"}));
    })""")
    assert blocked == "style-src-elem"
    page.errors[:] = [error for error in page.errors if "Content Security Policy" not in error]


def test_i_never_made_that_move(api, console):
    ada, bob = SigningPerson(api.player("ada")), api.player("bob")
    match_id = ada.create(join=False)["id"]
    ok(ada.post(f"/matches/{match_id}/join", entropy=ada.key.public))
    ok(bob.post(f"/matches/{match_id}/join"))
    seq = ada.move(match_id)["receipt"]["action"]["seq"]
    bob.move(match_id)
    while not (prompt := ada.match(match_id)["prompt"]):
        bob.move(match_id)
    ok(ada.act(match_id, prompt["choices"][0]["action"]))
    case = dispute(ada, match_id, seq, "I never made that move.")

    page = open_case(console, case)
    page.get_by_role("button", name="Inspect").click()
    go(page, "Evidence", "Signatures")
    for words in (ada.key.public, "Signed: 1. Unsigned: 1.", "No key"):
        expect(page.get_by_test_id("keys")).to_contain_text(words)
    moves = page.get_by_test_id("signed-moves")
    expect(moves.locator(".c-tag")).to_have_text(["yes", "no"])
    expect(moves.locator("[aria-current] a")).to_have_text(f"#{seq}")
    expect(moves.locator("[aria-current]")).to_contain_text("ada plays region")
    page.set_viewport_size(PHONE)
    assert not overflows(page)
    assert settle(page, ada, case, "Your key signed it.", "Reject")["status"] == "rejected"
