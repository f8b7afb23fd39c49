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
)
from tests.support.browser import PHONE, open_match, overflows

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
  dice: all(".ad-centre .bd-die").map((e) => +e.dataset.face),
  marks: all(".bd-asked, .bd-business").length,
})"""


def held_in(view, edition):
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
    }


@pytest.fixture(scope="module", params=[(3, 5), pytest.param((6, 60), marks=pytest.mark.soak)])
def recorded(live, request):
    seats, rounds = request.param
    recording = Recording(live, GAME, seats, max_rounds=rounds)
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


def test_every_view_of_a_match_is_drawn_as_it_is(recorded, page):
    scenes = recorded.scenes()
    drawn = recorded.draw(page, scenes, READ_TABLE)
    assert drawn == [held_in(scene["view"], recorded.edition) for scene in scenes]


def test_marked_squares_play_legal_actions_and_no_stray_click_builds_or_sells(recorded, page):
    drawn = recorded.draw(page, recorded.asked, PRESS_MARKS)
    assert any(drawn)
    for match, presses in zip(recorded.asked, drawn, strict=True):
        for press in presses:
            city = recorded.edition["squares"][press["square"]]["id"]
            actions = press["at_once"] + press["by_button"]
            assert actions
            assert all(allows(match["prompt"], a) and a.get("city", city) == city for a in actions)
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
