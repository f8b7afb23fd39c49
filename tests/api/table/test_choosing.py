"""Making a choice: its price, its fields, one selection, and the keyboard's focus."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import Recording, next_events, offers
from tests.support.browser import PHONE, barriers, open_match

pytestmark = pytest.mark.one_stack

THRIFTY = ("buy", "roll", "end_turn", "pay_rent", "pass")


def choice_of(match, kind):
    return next((c for c in match["prompt"]["choices"] if c["action"]["type"] == kind), None)


def form_of(page, kind):
    return page.locator("form.choice", has=page.locator(f"[data-action={kind}]"))


def unfolded(form):
    for summary in form.locator("xpath=ancestor::details/summary").all():
        summary.click()
    return form


def test_the_board_and_the_form_have_one_selection_and_it_shows_its_whole_price(live, new_page):
    game = Recording(live, "globalliance", 2, max_rounds=1000, endings=[])
    game.play(offers("fly"), ("check_in", "roll", "move", "end_turn", "decline"))
    flights = choice_of(game.match, "fly")["values"]["square"]
    page = new_page(viewport=PHONE, has_touch=True)
    open_match(page, live, game.id, game.player)
    form, marked = form_of(page, "fly"), page.locator(".bd-board .bd-selected")
    field = form.get_by_label("Square")

    field.select_option(value="5")
    expect(marked).to_have_attribute("data-square", str(flights[5]["value"]))

    elsewhere = next(n for n in range(192) if n not in [each["value"] for each in flights])
    page.locator(f".bd-board [data-square='{elsewhere}']").dispatch_event("click")
    expect(field).to_have_value("")
    form.get_by_role("button").tap()

    # One where the fare is not all there is to pay.
    flight = next(f for f in flights[6:] if not f.get("chance") and -f["cash_change"] > f["cost"])
    page.locator(f".bd-board [data-square='{flight['value']}']").tap()
    shown = f"−${-flight['cash_change']:,} · {flight['label']}"
    expect(field.locator(":checked")).to_have_text(shown)
    assert barriers(page) == []
    cash = game.match["view"]["seats"][game.match["you"]]["cash"]
    after = cash + flight["cash_change"]
    price = form.get_by_test_id("price")
    expect(price.locator("b")).to_have_text(f"−${cash - after:,}")
    expect(price.locator("small")).to_have_text(f"leaves ${after:,}")
    form.get_by_role("button").tap()
    expect(page.get_by_test_id("cash")).to_have_text(f"${after:,}")
    flown = [e["data"] for e in next_events(page, game) if e["type"] == "globalliance.pawn_flew"]
    assert [each["square"] for each in flown] == [flight["value"]]


def test_an_offers_price_follows_its_city_and_the_focus_never_lands_on_a_sale(live, page):
    def two_cities(match):
        offer = choice_of(match, "offer")
        return offer and len(offer["params"]["city"]["enum"]) > 1 and choice_of(match, "build")

    game = Recording(live, "american-dictator", 2, long_game=True).play(two_cities, THRIFTY)
    cities = choice_of(game.match, "offer")["params"]["city"]["enum"]
    squares = {each["id"]: (number, each) for number, each in enumerate(game.edition["squares"])}
    open_match(page, live, game.id, game.player)
    offer = unfolded(form_of(page, "offer"))
    for index in (1, 0):
        offer.get_by_label("Price").fill("5")
        offer.get_by_label("City").select_option(value=str(index))
        expect(offer.get_by_label("Price")).to_have_value(str(squares[cities[index]][1]["price"]))
    expect(offer.get_by_test_id("price")).to_have_text(f"at ${squares[cities[0]][1]['price']}")
    expect(offer.get_by_label("Buyer")).to_have_count(0)
    assert barriers(page) == []

    site = choice_of(game.match, "build")["action"]["city"]
    page.locator(f".bd-board [data-square='{squares[site][0]}']").click()
    page.get_by_test_id("shortcut").first.press("Enter")
    assert "dictator.improvement_built" in [event["type"] for event in next_events(page, game)]
    expect(page.get_by_test_id("prompt-text")).to_be_focused()


def test_a_ranged_amount_shows_what_it_moves_or_puts_at_stake(live, page):
    game = Recording(live, "globalliance", 2, max_rounds=1000, endings=[])
    moving = ("roll", "move", "end_turn", "decline")
    game.play(offers("borrow"), moving)
    open_match(page, live, game.id, game.player)
    loan = unfolded(form_of(page, "borrow"))
    least = choice_of(game.match, "borrow")["params"]["amount"]["minimum"]
    loan.get_by_label("Amount").fill(str(least))
    expect(loan.get_by_test_id("price").locator("b")).to_have_text(f"+${least:,}")
    expect(form_of(page, "roll").get_by_test_id("price")).to_have_text("± luck")
    expect(page.get_by_test_id("luck")).to_contain_text("dice or a card may change the sum")

    game.play(offers("bet"), moving)
    open_match(page, live, game.id, game.player)
    most = choice_of(game.match, "bet")["params"]["stake"]["maximum"]
    page.get_by_label("Stake").last.fill(str(most))
    expect(form_of(page, "bet").get_by_test_id("price")).to_have_text(f"${most:,} at stake")


def test_a_refusal_gives_its_reason_in_a_players_words(live, page):
    played, (me, _) = live.table()
    open_match(page, live, played, me)
    hand = me.match(played)["view"]["seats"][0]["hand"]
    absent = {"type": "play_region", "card": next(n for n in range(1, 9) if n not in hand)}
    refusal = me.act(played, absent).json()

    def swap(route):
        route.continue_(post_data=route.request.post_data_json | {"action": absent})

    expect(page.get_by_test_id("choice")).to_have_count(3)
    expect(page.get_by_role("form", name="false")).to_have_count(0)
    page.route("**/actions", swap, times=1)
    page.get_by_test_id("choice").first.click()
    expect(page.get_by_test_id("notice").locator("span")).to_have_text(refusal["detail"])
    assert "422" in page.errors.pop()
    page.get_by_test_id("choice").first.click()
    expect(page.get_by_test_id("prompt-text")).to_contain_text("Waiting for")
