"""Plays and draws the tables that have a board."""

import json
import random

from playwright.sync_api import expect

from tests.support.people import any_action, ok

DRAW_EACH = """async ([slug, edition, scenes]) => {
  const draw = await (await import("/static/table/tables.js")).loadTable(slug);
  const page = document.querySelector("main");
  return scenes.map((scene, index) => {
    const played = [];
    const act = scene.prompt ? (action) => played.push(action) : null;
    page.replaceChildren(draw({ lang: document.documentElement.lang, ...scene, edition, act }));
    const all = (selector) => [...page.querySelectorAll(selector)];
    const labels = all("[aria-label]").map((element) => element.ariaLabel);
    const words = `${page.textContent} ${labels}`;
    const slip = words.match(/.{0,40}(undefined|null(?!e)|NaN|false|\\[object)/);
    if (slip) throw new Error(`Scene ${index} reads "${slip[0]}".`);
    return READ(all, played);
  });
}"""

# Presses the first and last marked squares, and each button that their details then offer.
PRESS_MARKS = """(all, played) => {
  const press = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const marked = all(".bd-board :is(.bd-asked, .bd-business)").map((e) => e.dataset.square);
  const pressed = [...new Set([marked[0], marked.at(-1)])].filter(Boolean).map((square) => {
    press(all(`.bd-board [data-square="${square}"]`)[0]);
    const atOnce = played.splice(0);
    const buttons = atOnce.length ? [] : all("[data-testid=shortcut]");
    const prices = buttons.map((button) => button.querySelector("b").textContent);
    buttons.forEach(press);
    return { square: Number(square), at_once: atOnce, by_button: played.splice(0), prices };
  });
  return pressed;
}"""


class Recording:
    """A match played at random through the API, with the Match that each prompt came in."""

    def __init__(self, server, game, seats, rules_version=1, **options):
        self.server, self.rng, self.asked = server, random.Random(0), []
        self.id, self.players = server.table(
            seats, game, rules_version=rules_version, turn_seconds=None, options=options
        )
        self.match = self.players[0].match(self.id)
        self.edition = ok(server.anonymous.get(f"/editions/{self.match['edition']}"))

    @property
    def player(self):
        return self.players[self.match["you"]]

    def play(self, until=lambda match: False, prefer=()):
        """Stops at the first prompt that `until` accepts, or else at the end."""
        while self.match["waiting_on"]:
            if not self.match["prompt"]:
                self.match = self.players[self.match["waiting_on"][0]["seat"]].match(self.id)
            if until(self.match):
                break
            self.asked.append(self.match)
            choices = self.match["prompt"]["choices"]
            liked = [choice for choice in choices if choice["action"]["type"] in prefer]
            action = any_action({"choices": liked or choices}, self.rng)
            self.match = ok(self.player.act(self.id, action))["match"]
        return self

    def scenes(self):
        """One for each event, as when moves are played out."""
        still = {"seats": self.match["seats"], "you": 0, "prompt": None, "result": None}
        events = self.players[0].events(self.id, views="true")
        views = [event.pop("view") for event in events]
        changes = [None] + [
            {"events": [event], "before": before, "milliseconds": 500}
            for event, before in zip(events[1:], views, strict=False)
        ]
        return [still | {"view": v, "change": c} for v, c in zip(views, changes, strict=True)]

    def draw(self, page, scenes, read, edition=None):
        """What `read`, a function in JavaScript, finds in the drawing of each scene."""
        page.goto(self.server.url)
        page.locator("main > *").first.wait_for()
        # Playwright is slow at passing large values, and quick at passing one string.
        script = DRAW_EACH.replace("READ", f"({read})")
        given = json.dumps([self.match["game"], edition or self.edition, scenes])
        found = page.evaluate(
            f"async (given) => JSON.stringify(await ({script})(JSON.parse(given)))", given
        )
        return json.loads(found)


def offers(kind):
    """For `until`: the prompt has a choice of this type."""
    return lambda match: any(c["action"]["type"] == kind for c in match["prompt"]["choices"])


def allows(prompt, action):
    def fits(choice, field, value):
        schema = choice.get("params", {}).get(field)
        if schema is None:
            return choice["action"].get(field) == value
        return value in (schema.get("enum") or range(schema["minimum"], schema["maximum"] + 1))

    return any(all(fits(c, *entry) for entry in action.items()) for c in prompt["choices"])


def price_of(prompt, action):
    """The words for this action's price."""
    choice = next(c for c in prompt["choices"] if allows({"choices": [c]}, action))
    values = choice.get("values", {}).items()
    entries = [v for field, each in values for v in each if v["value"] == action[field]]
    priced = next((entry for entry in entries if "cash_change" in entry), choice)
    change = priced["cash_change"]
    parts = [change and f"{'+−'[change < 0]}${abs(change):,}", priced.get("chance") and "± luck"]
    return " ".join(filter(None, parts))


def short_change(amount):
    """A change of cash as a board writes it: −$20k."""
    size = abs(amount)
    return "+−"[amount < 0] + (f"${size:,}" if size % 1000 else f"${size // 1000:,}k")


def click_to_the_end(page):
    """Plays on the board where it is marked, and else the first choice. Counts the former."""
    shortcuts = 0
    sheet, prompt = page.locator("[data-testid=sheet] > *"), page.get_by_test_id("prompt")
    while True:
        sheet.or_(page.get_by_test_id("choice")).first.wait_for()
        if sheet.count():
            return shortcuts
        asked = prompt.get_attribute("data-prompt")
        marked = page.locator(".bd-board .bd-asked").first
        if marked.count():
            at_once = marked.get_attribute("data-plays")
            marked.click()
            if not at_once:
                page.get_by_test_id("shortcut").first.click()
            shortcuts += 1
        else:
            page.get_by_test_id("choice").first.click()
        expect(prompt).not_to_have_attribute("data-prompt", asked)


def next_events(page, recording):
    """Waits for the page to play, and gives the events that followed the recording's last."""
    seq = recording.match["seq"]
    expect(page.get_by_test_id("match")).not_to_have_attribute("data-seq", str(seq))
    return recording.player.events(recording.id, after=seq)
