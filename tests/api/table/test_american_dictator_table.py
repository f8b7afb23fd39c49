"""American Dictator's drawn table, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from games.american_dictator.edition import DictatorEdition
from tests.support.boards import (
    PRESS_MARKS,
    Recording,
    allows,
    click_to_the_end,
    next_events,
    offers,
    price_of,
    short_change,
)
from tests.support.browser import PHONE, barriers, in_view, open_match, overflows
from tests.support.people import ok

pytestmark = pytest.mark.one_stack

GAME = "american-dictator"
THRIFTY = ("buy", "build", "roll", "end_turn")

READ_TABLE = """(all) => ({
  pawns: Object.fromEntries(all("[data-pawn]").map((e) => [e.dataset.pawn, +e.dataset.at])),
  deeds: Object.fromEntries(all("[data-owner]").map((e) => [
    e.dataset.square,
    [+e.querySelector(".bd-token").textContent, +e.dataset.level,
     +e.querySelector(".ad-sum").textContent.replace(/\\D/g, "")],
  ])),
  cash: all("[data-cash]").map((e) => +e.textContent.replace(/\\D/g, "")),
  justice: all("[data-seat]:has([data-holding=justice])").map((e) => +e.dataset.seat),
  on_ice: all("[data-seat]:has([data-holding=on_ice])").map((e) => +e.dataset.seat),
  dice: all(".ad-roll .bd-die").map((e) => +e.dataset.face),
  marks: all(".bd-asked, .bd-business").length,
  gliding: all("[data-pawn]").filter((e) => e.getAnimations().length).map((e) => +e.dataset.pawn),
  changes: all(".bd-seat .bd-change").map((e) => e.textContent).sort(),
})"""


def held_in(scene, edition):
    view = scene["view"]
    event = scene["change"]["events"][0] if scene["change"] else {"type": None}
    moved = event["type"] in ("dictator.moved", "dictator.detained")
    before = scene["change"]["before"] if scene["change"] else view
    changes = [a["cash"] - b["cash"] for a, b in zip(view["seats"], before["seats"], strict=True)]
    number = {square["id"]: str(index) for index, square in enumerate(edition["squares"])}
    return {
        "pawns": {str(s["seat"]): s["square"] for s in view["seats"] if not s["bankrupt"]},
        "deeds": {
            number[c]: [d["owner"] + 1, d["level"], d["rent"]] for c, d in view["cities"].items()
        },
        "cash": [seat["cash"] for seat in view["seats"]],
        "justice": [] if view["justice"] is None else [view["justice"]],
        "on_ice": [seat["seat"] for seat in view["seats"] if seat["on_ice"]],
        "dice": view["last_roll"]["faces"] if view["last_roll"] else [],
        "marks": 0,
        "gliding": [event["data"]["seat"]] if moved else [],
        "changes": sorted(short_change(change) for change in changes if change),
    }


@pytest.fixture(
    scope="module",
    params=[(2, 3, 5), *(pytest.param((v, 6, 60), marks=pytest.mark.soak) for v in (1, 2))],
    ids=str,
)
def recorded(live, request):
    version, seats, rounds = request.param
    recording = Recording(live, GAME, seats, version, max_rounds=rounds)
    return recording.play(lambda match: match["view"]["round"] > rounds // 2, THRIFTY).play()


def test_a_match_is_played_to_its_score_sheet_by_clicking(live, new_page):
    shortcuts = 0
    while not shortcuts:  # The dice may keep a pawn off every city.
        page = new_page()
        match_id, (ada,) = live.table(2, GAME, bots=1, options={"max_rounds": 3})
        open_match(page, live, match_id, ada)
        shortcuts = click_to_the_end(page)
    winner = next(s for s in ada.match(match_id)["result"]["standings"] if s["rank"] == 1)
    expect(page.locator(f".bd-seat[data-seat='{winner['seat']}']")).to_contain_text("No. 1")


def test_every_view_of_a_match_is_drawn_as_it_is_with_what_has_just_moved(recorded, page):
    page.emulate_media(reduced_motion="no-preference")
    scenes = recorded.scenes()
    drawn = recorded.draw(page, scenes, READ_TABLE)
    assert drawn == [held_in(scene, recorded.edition) for scene in scenes]


def test_marked_squares_play_legal_actions_and_no_stray_click_builds_or_sells(recorded, page):
    drawn = recorded.draw(page, recorded.asked, PRESS_MARKS)
    assert any(drawn)
    for match, presses in zip(recorded.asked, drawn, strict=True):
        for press in presses:
            city = recorded.edition["squares"][press["square"]]["id"]
            actions = press["at_once"] + press["by_button"]
            assert actions
            assert all(allows(match["prompt"], a) and a.get("city", city) == city for a in actions)
            assert press["prices"] == [price_of(match["prompt"], a) for a in press["by_button"]]
            assert not [a for a in press["at_once"] if re.match("build|sell", a["type"])]


def test_a_city_is_improved_from_the_keyboard(live, page):
    game = Recording(live, GAME, 2).play(offers("build"), THRIFTY)
    build = next(c for c in game.match["prompt"]["choices"] if c["action"]["type"] == "build")
    city = build["action"]["city"]
    squares = [square["id"] for square in game.edition["squares"]]
    open_match(page, live, game.id, game.player)
    start = page.locator(".bd-board [tabindex='0']")
    start.focus()
    for _ in range((squares.index(city) - int(start.get_attribute("data-square"))) % len(squares)):
        page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile(f"Owner: {game.player.name}"))
    page.keyboard.press("Tab")  # Past the zoom.
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    built = [e for e in next_events(page, game) if e["type"] == "dictator.improvement_built"]
    assert [event["data"]["city"] for event in built] == [city]


def test_a_phone_shows_six_seats_in_french_and_zooms(live, new_page):
    page = new_page(viewport=PHONE, locale="fr-FR", has_touch=True)
    game = Recording(live, GAME, 6).play(offers("bid"), ("auction", "roll", "end_turn"))
    open_match(page, live, game.id, game.player)
    expect(page.get_by_test_id("under-way")).to_contain_text("Enchères")
    square = page.locator("[data-square='15']")
    square.tap()
    expect(page.get_by_test_id("details")).to_contain_text("La Nouvelle-Orléans")
    assert not overflows(page)
    width = square.bounding_box()["width"]
    page.get_by_role("button", name="Zoom").tap()
    assert square.bounding_box()["width"] > 1.8 * width
    assert not overflows(page)


def test_a_phone_shows_a_tapped_city_and_everyones_cash_and_deals_in_the_middle(live, new_page):
    game = Recording(live, GAME, 2, rules_version=2, free_trade=True).play(offers("offer"), THRIFTY)
    offer = next(c["action"] for c in game.match["prompt"]["choices"] if "buyer" in c["action"])
    squares = [square["id"] for square in game.edition["squares"]]
    page = new_page(viewport=PHONE, has_touch=True)
    open_match(page, live, game.id, game.player)
    page.locator(f"[data-square='{squares.index(offer['city'])}']").tap()
    sale = page.get_by_test_id("brief").get_by_role("button", name="Sell a city")
    expect(sale).to_contain_text(f"+${offer['price']}")
    assert in_view(sale)
    purses = page.locator(".bd-purse > b")
    expect(purses).to_have_text([re.compile(r"^\$\d")] * 2)
    assert in_view(purses.last)
    assert barriers(page) == []

    ok(game.player.act(game.id, offer))
    counter = {"type": "counter", "price": offer["price"] + 5}
    ok(game.players[offer["buyer"]].act(game.id, counter))
    deal = page.get_by_test_id("under-way")
    expect(deal).to_contain_text(re.compile(rf"Counter-offer.*\${counter['price']}"))
    expect(page.get_by_test_id("choice")).to_have_count(2)
    assert deal.bounding_box()["y"] + deal.bounding_box()["height"] < dock_top(page)


def test_seats_that_are_out_look_it(live, page):
    game = Recording(live, GAME, 3, rules_version=2)
    scene = game.scenes()[-1]
    scene["view"]["seats"][1]["bankrupt"] = True
    scene["seats"][2]["control"] = "resigned"
    read = (
        """(all) => [all(".bd-seat.bd-out").map((e) => e.textContent), all("[data-pawn]").length]"""
    )
    (((bankrupt, resigned), pawns),) = game.draw(page, [scene], read)
    assert ("Bankrupt" in bankrupt, "resigned" in resigned, pawns) == (True, True, 2)
    assert barriers(page) == []


def dock_top(page):
    return page.get_by_test_id("dock").bounding_box()["y"]


@pytest.mark.parametrize(
    ("cities", "corners"),
    [(13, [1, 2, 3, 9, 15]), (97, [0, 1, 2, 3, 4]), (60, [5, 20, 30, 40, 50])],
)
def test_every_square_of_an_odd_edition_can_be_pointed_at(live, page, cities, corners):
    game = Recording(live, GAME, 2)
    house = {square["kind"]: square for square in game.edition["squares"]}
    name = dict.fromkeys(("en", "fr"), "<b>Saint-Remy</b> " + "w" * 42)
    ids = ["constructor", *(f"city-{number}" for number in range(1, cities))]
    squares = [house[kind] for kind in ("get_elected", "on_ice", "supreme_court")]
    squares += [house["city"] | {"id": id, "name": name} for id in ids]
    cards = game.edition["cards"][:1]
    edition = game.edition | {"squares": squares, "corners": corners, "cards": cards}
    DictatorEdition(edition)
    read = """(all) => all(".bd-face").map((face) => {
      const { x, y, width, height } = face.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return +hit.closest("[data-square]").dataset.square;
    })"""
    page.set_viewport_size({"width": 1280, "height": 1200})
    assert game.draw(page, game.scenes()[:1], read, edition) == [list(range(len(squares)))]
    page.locator("[data-square='3']").click()
    expect(page.get_by_test_id("details")).to_contain_text(name["en"])
