"""The replay page in a browser: served, saved as a file, and of a log that was opened."""

import gzip
import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.events.proof.commands import turnlog
from tests.events.proof.logs import (
    Playing,
    first,
    played,
    recommit_edition,
    reseal,
    save,
)
from tests.support import docs
from tests.support.browser import PHONE, barriers, in_view, open_match, overflows
from tests.support.people import ok, play_out
from tests.support.site import Site

pytestmark = pytest.mark.one_stack

HOSTILE = "</script><img src=x onerror=alert(1)><!--"
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'
SHOWN = """
window.shown = new Set();
new MutationObserver((changes) => changes.forEach(({ target }) => shown.add(target.dataset.at)))
  .observe(document, { subtree: true, attributeFilter: ["data-at"] });
"""
PIG_TABLE = """
import { h } from "../dom.js";
const die = (name) => h("img", { alt: "", src: new URL(`${name}.svg`, import.meta.url) });
export const draw = ({ view }) => h("p", { class: "sty" }, die("die"), `${view.pot} at stake`);
"""


@pytest.fixture(scope="module")
def pig_site(tmp_path_factory):
    """A server that also has the docs' Pig, and `sty`, which is Pig with a drawn table."""
    folder = tmp_path_factory.mktemp("pig")
    files = docs.files("docs/adding-a-game.md") | {
        "sty/__init__.py": "import turnlog_pig\nclass S(turnlog_pig.Pig): slug = 'sty'\ngame = S()",
        "sty/table/sty.js": PIG_TABLE,
        "sty/table/sty.css": ".sty { background: url(die.svg) }",
        "sty/table/die.svg": DOT,
        "pig-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: pig\nVersion: 1\n",
        "pig-1.dist-info/entry_points.txt": "[turnlog.games]\npig=turnlog_pig:game\nsty=sty:game",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    with Site(folder, checked=False, PYTHONPATH=str(folder)) as site:
        site.start()
        yield site


@pytest.fixture
def server(pig_site):
    return pig_site.servers[0]


def finished(server, game):
    match_id, players = server.table(game=game, seats=3, bots=2)
    play_out(match_id, players, idle=lambda: time.sleep(0.005))
    return match_id, players[0]


def is_at(page, seq):
    expect(page.get_by_test_id("match")).to_have_attribute("data-at", str(seq))


def from_disk(page, path, query=""):
    """Gives the requests that the page goes on to make, but for those of its own contents."""
    requests, url = [], path.as_uri()
    own = "data:", "blob:", url
    page.on("request", lambda request: request.url.startswith(own) or requests.append(request.url))
    page.goto(url + query)
    page.get_by_test_id("match").wait_for()
    return requests


def saved(page, button, path):
    with page.expect_download() as download:
        page.get_by_test_id(button).click()
    download.value.save_as(path)
    return path


def test_a_match_is_studied_linked_to_and_saved_as_one_file(server, new_page, tmp_path):
    match_id, ada = finished(server, "faraway")
    points = ok(ada.get(f"/matches/{match_id}/timeline"))["results"]
    rounds = [e["seq"] for e in ada.events(match_id) if e["type"] == "faraway.round_started"]
    page = new_page()
    open_match(page, server, match_id, ada)
    swing = page.get_by_test_id("swing").first
    swing.click()
    seq = int(swing.get_attribute("data-seq"))
    is_at(page, seq)
    scores = next(point["scores"] for point in points if point["seq"] == seq)
    expect(page.get_by_test_id("score-then")).to_have_text(list(map(str, scores)))
    expect(page).to_have_url(re.compile(rf"\?at={seq}&as=0$"))
    page.locator(".plot").click(position={"x": 5, "y": 80})
    is_at(page, points[0]["seq"])
    page.get_by_test_id("chart-table").click()
    page.get_by_role("table").get_by_role("button", name="3", exact=True).click()
    is_at(page, rounds[3])
    assert barriers(page) == []

    page.get_by_test_id("round-back").click()
    is_at(page, rounds[2])
    page.keyboard.press("PageDown")
    is_at(page, rounds[3])
    page.get_by_test_id("eyes").select_option("2")
    expect(page).to_have_url(re.compile(rf"\?at={rounds[3]}&as=2$"))
    hand = page.locator(".fw-hand [aria-label]")
    expect(page.locator(".fw-hand")).to_be_visible()
    cards = hand.evaluate_all("cards => cards.map((card) => card.ariaLabel)")

    file = saved(page, "save-replay", tmp_path / "match.html")
    assert file.stat().st_size < 1_000_000 and len(cards) == 3
    friend = new_page()
    friend.add_init_script(SHOWN)
    friend.goto(page.url)
    reader = new_page(viewport=PHONE)
    requests = from_disk(reader, file, f"#?{page.url.partition('?')[2]}")
    for other in (friend, reader):
        is_at(other, rounds[3])
        expect(other.get_by_test_id("eyes")).to_have_value("2")
        theirs = other.locator(".fw-hand [aria-label]")
        assert theirs.evaluate_all("cards => cards.map((card) => card.ariaLabel)") == cards
    assert friend.evaluate("[...shown]") == [str(rounds[3])]

    assert in_view(reader.get_by_test_id("play")) and not overflows(reader)
    reader.keyboard.press("Space")
    expect(reader).not_to_have_url(re.compile(rf"at={rounds[3]}&"))
    reader.get_by_test_id("play").click()
    expect(reader.get_by_test_id("play")).to_have_attribute("aria-pressed", "false")
    reader.get_by_test_id("lang").select_option("fr")
    expect(reader.get_by_test_id("story")).to_contain_text("Le récit")
    expect(reader.get_by_test_id("story")).to_contain_text("région")
    expect(reader.get_by_test_id("verdict")).to_contain_text("Conforme")
    assert turnlog("verify", saved(reader, "export", tmp_path / "match.json")).code == 0
    assert requests == []

    page.get_by_test_id("fork").click()
    expect(page.get_by_label("In the place of")).to_have_value("2")
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("forked-from")).to_be_visible()


@pytest.mark.parametrize("slug", ["american-dictator", "globalliance"])
def test_a_file_keeps_names_and_cards_as_text_and_steps_by_turn(page, tmp_path, slug):
    log = Playing(slug, version="latest").start().finish().export() | {"names": [HOSTILE]}
    squares = log["edition"].get("territories") or log["edition"]["squares"]
    squares[0]["name"] = {"en": "</script><kbd>x"}
    file = tmp_path / "match.html"
    assert turnlog("replay", save(tmp_path, recommit_edition(log)), "--html", file).code == 0
    requests = from_disk(page, file, "#?at=1")
    turns = [event["seq"] for event in log["events"] if event["type"].endswith(".turn_started")]
    for seq in turns[:2]:
        page.keyboard.press("Shift+ArrowRight")
        is_at(page, seq)
    for part in ("seating", "story", "chart"):
        expect(page.get_by_test_id(part)).to_contain_text(HOSTILE)
    assert "</script><kbd>x" in page.locator(".bd-table").text_content() + str(
        page.locator(".bd-square").evaluate_all("all => all.map((each) => each.ariaLabel)")
    )
    assert page.locator("img, kbd").count() == 0 and requests == []
    assert page.evaluate("fetch('data:,').then(() => 'allowed', () => 'refused')") == "refused"
    page.errors[:] = [error for error in page.errors if "Content Security Policy" not in error]


def test_a_file_of_an_unsound_log_says_so_and_stops_before_the_fault(page, tmp_path):
    log, file = played("faraway"), tmp_path / "match.html"
    log["events"][-1]["data"]["standings"][0]["score"] += 50
    code, out, _ = turnlog("replay", save(tmp_path, reseal(log)), "--html", file)
    assert code == 1 and out.startswith("Unsound")
    from_disk(page, file)
    expect(page.get_by_text(f"Unsound at event {len(log['events'])}")).to_be_visible()
    expect(page.get_by_test_id("verdict-tag")).to_have_text("Unsound log")
    is_at(page, len(log["events"]) - 1)
    expect(page.get_by_test_id("facts")).not_to_contain_text("·")
    assert page.get_by_test_id("score-sheet").count() == 0


@pytest.mark.parametrize("game", ["pig", "sty"])
def test_pig_gets_it_all_with_or_without_a_drawn_table(server, page, tmp_path, game):
    match_id, ada = finished(server, game)
    ends = [event["seq"] for event in ada.events(match_id) if event["type"] == "pig.turn_ended"]
    file = tmp_path / "pig.html"
    file.write_bytes(ada.get(f"/matches/{match_id}/replay").content)
    requests = from_disk(page, file, f"#?at={ends[0]}")
    page.get_by_test_id("turn-forward").click()
    is_at(page, ends[1])
    page.get_by_test_id("round-forward").click()
    is_at(page, ends[2])
    expect(page.get_by_test_id("moment")).to_contain_text("Round 2")
    expect(page.get_by_test_id("swing").first).to_be_visible()
    if game == "pig":
        expect(page.get_by_test_id("plain-table")).to_contain_text("Pot")
    else:
        expect(page.locator(".sty img")).to_have_js_property("naturalWidth", 7)
        expect(page.locator(".sty")).to_have_css("background-image", re.compile("data:image/svg"))
    page.get_by_role("slider").press("End")
    standing = page.get_by_test_id("standing").first.locator("summary")
    assert standing.evaluate("row => getComputedStyle(row, '::after').content") == "none"
    assert requests == []


def test_a_log_is_picked_or_dropped(server, page, tmp_path):
    log = played("american-dictator")
    text = json.dumps(log)
    page.goto(server.url)
    page.get_by_role("link", name="Open a log").click()
    for content, words in (
        (gzip.compress(text.encode()), "compressed with gzip"),
        (bytes(5 * 2**20 + 1), "larger than 5 MiB"),
    ):
        (tmp_path / "log").write_bytes(content)
        page.get_by_test_id("log-file").set_input_files(tmp_path / "log")
        expect(page.get_by_test_id("outcome")).to_contain_text(words)
    assert "400" in page.errors.pop() and barriers(page) == []
    page.get_by_test_id("log-file").set_input_files(save(tmp_path, log))
    expect(page.get_by_test_id("verdict")).to_contain_text("Sound log, with an unchecked key")
    expect(page.get_by_test_id("chart")).to_be_visible()
    expect(page.locator(".ad-table")).to_be_visible()

    bad = first(log, "dictator.rolled")
    bad["data"]["seat"] += 1
    page.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "match.json"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        json.dumps(log),
    )
    expect(page.get_by_text(f"Unsound at event {bad['seq']}")).to_be_visible()
    assert server.anonymous.get("/matches/m1").status_code == 404
