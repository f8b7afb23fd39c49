"""Globalliance's drawn table, in Chromium."""

import pytest
from playwright.sync_api import expect

from games.globalliance import board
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

pytestmark = pytest.mark.one_stack

GAME = "globalliance"
TRAVELLING = ("check_in", "roll", "move", "decline", "end_turn")

READ_TABLE = """(all) => ({
  squares: all(".bd-board [data-square]").length,
  characters: Object.fromEntries(all(".bd-board [data-character]").map(
    (e) => [e.dataset.character, [+e.textContent, +e.dataset.at]])),
  hotels: Object.fromEntries(all(".bd-board [data-square]:has(.gl-share)").map((e) => [
    e.dataset.square,
    [[...e.querySelectorAll(".gl-share")].map((share) => +share.dataset.holder),
     e.querySelector(".gl-staffed") !== null],
  ])),
  cash: all("[data-cash]").map((e) => +e.textContent.replace("−", "-").replace(/[^\\d-]/g, "")),
  dice: all(".bd-die").map((e) => +e.dataset.face),
  marks: all(".bd-asked, .bd-business, [data-plays]").length,
  gliding: all(".gl-pin[data-character]").filter((e) => e.getAnimations().length).map(
    (e) => +e.dataset.character),
})"""


def held_in(scene):
    view = scene["view"]
    (event,) = scene["change"]["events"] if scene["change"] else [{"type": ""}]
    moves = ("pawn_flew", "pawn_hopped", "tunnel_entered", "tunnel_left")
    kind = event["type"].partition(".")[2]
    moved = kind in moves or (kind == "pawn_walked" and event["data"]["steps"])
    placed = [character for character in view["characters"] if character["role"] != "drawn"]
    return {
        "squares": board.SQUARES + 1,
        "characters": {str(c["number"]): [c["seat"] + 1, c["square"]] for c in placed},
        "hotels": {str(h["square"]): [h["holders"], h["staffed"]] for h in view["hotels"]},
        "cash": [seat["cash"] for seat in view["seats"]],
        "dice": view["turn"]["dice"] if view["turn"] else [],
        "marks": 0,
        "gliding": [event["data"]["pawn"]] if moved else [],
    }


def square_of(action, view, edition):
    """Where the table should offer this action."""
    where = {character["number"]: character["square"] for character in view["characters"]}
    match action:
        case {"type": "enter_tunnel"}:
            return board.TUNNEL
        case {"type": "move", "steps": steps}:
            return board.along(where[view["turn"]["pawn"]], steps)
        case {"type": "leave_tunnel", "hotel": hotel, "steps": steps}:
            return board.along(hotel, steps - 1)
        case {"type": "hop"}:
            return edition["squares"][where[view["turn"]["pawn"]]]["via"]
        case {"square": square} | {"hotel": square}:
            return square
    return where[action.get("character", action.get("pawn"))]


def travel(live, seats, until):
    return Recording(live, GAME, seats, 2, max_rounds=1000, endings=[]).play(until, TRAVELLING)


@pytest.fixture(
    scope="module",
    params=[(2, 2, 2), *(pytest.param((v, 4, 8), marks=pytest.mark.soak) for v in (1, 2))],
    ids=str,
)
def recorded(live, request):
    version, seats, rounds = request.param
    return Recording(live, GAME, seats, version, max_rounds=rounds).play()


def test_a_match_is_played_to_its_score_sheet_by_clicking(live, page):
    match_id, (ada,) = live.table(2, GAME, bots=1, options={"max_rounds": 2})
    open_match(page, live, match_id, ada)
    page.get_by_test_id("choice").click()
    page.get_by_role("button", name="Pick as home: Africa").press("Enter")
    expect(page.get_by_test_id("prompt-text")).not_to_contain_text("in secret")
    assert click_to_the_end(page) > 0
    picks = [e["data"] for e in ada.events(match_id) if e["type"] == "globalliance.home_picked"]
    assert next(pick["territory"] for pick in picks if pick["seat"] == 0) == 4


def test_every_view_of_a_match_is_drawn_as_it_is_with_what_has_just_moved(recorded, page):
    page.emulate_media(reduced_motion="no-preference")
    scenes = recorded.scenes()
    assert recorded.draw(page, scenes, READ_TABLE) == [held_in(scene) for scene in scenes]


def test_marked_squares_play_legal_actions_and_no_stray_click_sells(recorded, page):
    drawn = recorded.draw(page, recorded.asked, PRESS_MARKS)
    assert any(drawn)
    for match, presses in zip(recorded.asked, drawn, strict=True):
        for press in presses:
            actions = press["at_once"] + press["by_button"]
            assert all(allows(match["prompt"], action) for action in actions)
            squares = {square_of(action, match["view"], recorded.edition) for action in actions}
            assert squares == {press["square"]}
            assert press["prices"] == [price_of(match["prompt"], a) for a in press["by_button"]]
            assert "sell" not in [action["type"] for action in press["at_once"]]


def test_a_phone_magnifies_a_tapped_square_with_its_whole_price_and_flies_on_the_next_tap(
    live, new_page
):
    page = new_page(viewport=PHONE, has_touch=True)
    game = travel(live, 8, offers("fly"))
    fly = next(c for c in game.match["prompt"]["choices"] if c["action"]["type"] == "fly")
    flight = next(
        each
        for each in reversed(fly["values"]["square"])
        if each["cash_change"] < -each["cost"] and not each.get("chance")
    )
    open_match(page, live, game.id, game.player)
    square = page.locator(f".bd-board [data-square='{flight['value']}']")
    square.tap()
    page.get_by_role("button", name="World").tap()
    square.tap()
    cell = page.get_by_test_id("close-up").locator(f"[data-square='{flight['value']}']")
    expect(cell.locator(".gl-due")).to_have_text(short_change(flight["cash_change"]))
    assert in_view(cell)
    assert barriers(page) == []
    assert game.player.match(game.id)["seq"] == game.match["seq"]
    assert not overflows(page)
    cell.tap()
    flown = [e["data"] for e in next_events(page, game) if e["type"] == "globalliance.pawn_flew"]
    assert [each["square"] for each in flown] == [flight["value"]]
    expect(square).to_be_visible()


def test_a_seats_number_on_a_hotel_is_in_its_name_though_a_price_has_that_digit(recorded, page):
    scene = next(match for match in recorded.asked if match["prompt"]["kind"] == "first_share")
    buy = scene["prompt"]["choices"][0]
    hotel = {"square": buy["action"]["hotel"], "holders": [1], "staffed": False}
    seats = [seat | {"name": name} for seat, name in zip(scene["seats"], "ABCD", strict=False)]
    seats = [seat | {"player": seat["player"] | {"name": seat["name"]}} for seat in seats]
    scene = scene | {"seats": seats, "view": scene["view"] | {"hotels": [hotel]}}
    read = f"""(all) => all(".bd-board [data-square='{hotel["square"]}']")[0].ariaLabel"""
    (label,) = recorded.draw(page, [scene], read)
    assert "−$200,000" in label
    assert label.endswith(". 2")


def test_a_character_is_lifted_and_put_down(live, page):
    game = travel(live, 2, offers("relocate"))
    move = next(
        c["action"] for c in game.match["prompt"]["choices"] if c["action"]["type"] == "relocate"
    )
    start = next(c for c in game.match["view"]["characters"] if c["number"] == move["character"])
    open_match(page, live, game.id, game.player)
    page.locator(f".bd-board [data-square='{start['square']}']").click()
    page.get_by_test_id("lift").click()
    page.locator(f".bd-board [data-square='{move['square']}']").click()
    moved = page.locator(f".bd-board [data-character='{move['character']}']")
    expect(moved).to_have_attribute("data-at", str(move["square"]))


def test_arrows_walk_the_rings_and_a_rivals_move_keeps_the_place(live, page):
    game = Recording(live, GAME, 2)
    open_match(page, live, game.id)
    page.locator(".bd-board [data-square][tabindex='0']").focus()
    for key in ("ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    name = f"Hotel · {game.edition['squares'][95]['name']['en']}. Europe, level 2"
    expect(page.locator(":focus")).to_have_accessible_name(name)
    game.player.move(game.id)
    next_events(page, game)
    expect(page.locator(":focus")).to_have_accessible_name(name)
    expect(page.get_by_test_id("close-up")).to_contain_text("Europe")
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    expect(page.get_by_test_id("details")).to_contain_text("Tunnel")
    page.get_by_role("button", name="Show: Canada").dblclick()
    expect(page.get_by_test_id("close-up")).to_contain_text("United States")
