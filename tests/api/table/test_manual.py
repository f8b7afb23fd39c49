"""The examples of docs/frontends.md, run from its own text."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support import programs
from tests.support.people import ok, play_out

pytestmark = pytest.mark.one_stack


@pytest.fixture
def client_page(example, live, tmp_path):
    path = tmp_path / "play.html"
    path.write_text(example("<!doctype html>", live), "utf-8")
    return path.as_uri()


def click_a_choice(page):
    """False once the match is over."""
    page.locator("#choices button, #view:has-text('rank')").first.wait_for()
    button = page.query_selector("#choices button")
    if button:
        button.click()
        button.wait_for_element_state("hidden")
    return bool(button)


def test_the_page_plays_faraway_to_its_end_from_a_file(client_page, page):
    page.goto(client_page)
    while click_a_choice(page):
        pass
    standings = json.loads(page.locator("#view").text_content())
    assert [len(standing["sheet"]["regions"]) for standing in standings] == [8, 8]
    expect(page.locator("#story li").first).to_contain_text("Final standings")


def test_the_page_posts_the_parameters_that_were_chosen(client_page, page):
    page.goto(f"{client_page}?game=globalliance")
    while not page.wait_for_selector("#choices form").query_selector("select"):
        click_a_choice(page)
    (chosen,) = page.locator("select").first.select_option(index=2)
    with page.expect_response("**/actions") as answer:
        click_a_choice(page)
    assert answer.value.json()["receipt"]["action"]["action"]["character"] == int(chosen)


def test_the_node_program_plays_a_match(example, live, tmp_path):
    (tmp_path / "client.mjs").write_bytes(live.http.get("/api/v1/client.js").content)
    (tmp_path / "bot.mjs").write_text(example('from "./client.mjs"', live), "utf-8")
    command = [programs.need("node"), tmp_path / "bot.mjs"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert re.fullmatch(r"\d+ to \d+\n", done.stdout), done.stderr


def test_another_origin_follows_a_private_match_with_an_event_source(
    example, live, page, other_origin, tmp_path
):
    played, players = live.table(visibility="private")
    (tmp_path / "index.html").write_text(f"<script>{example('new EventSource')}</script>", "utf-8")
    page.goto(other_origin)
    page.evaluate("window.seen = { event: [], match: [] }")
    page.evaluate(
        "given => { watch(...given, (kind, data) => seen[kind].push(data)) }",
        [live.url, players[0].token, played],
    )
    page.wait_for_function("seen.match[0]?.prompt")
    for player in players:
        player.move(played)
    ok(players[1].post(f"/matches/{played}/resign"))
    end = play_out(played, players)
    page.wait_for_function("seen.match.at(-1).result")
    assert page.evaluate("seen.event.map(e => e.seq)") == list(range(1, end["seq"] + 1))
    assert page.evaluate("seen.match.at(-1).result") == end["result"]
