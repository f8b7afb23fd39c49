"""Following a match: rivals' moves played out, "since your turn", many tabs and a lost network."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.boards import Recording
from tests.support.browser import PHONE, barriers, in_view, open_match, sign_in
from tests.support.people import ok
from tests.support.proxy import Proxy
from tests.support.servers import free_port, wait_until

pytestmark = pytest.mark.one_stack

# Notes the event that is shown, and the newest line of the story, at each drawing.
RECORD = """() => {
  const root = document.querySelector("[data-testid=match]");
  window.drawn = [];
  const note = () => drawn.push({
    at: Number(root.dataset.at),
    line: root.querySelector(".story li").textContent,
    cash: [...root.querySelectorAll("[data-cash]")].map((each) => each.textContent),
    choices: root.querySelectorAll("[data-testid=choice]").length,
    time: performance.now(),
  });
  new MutationObserver(note).observe(root, { attributeFilter: ["data-at"] });
}"""


def play_until(me, played, kind):
    while True:
        prompt = wait_until(lambda: me.match(played)["prompt"])
        if prompt["kind"] == kind:
            return prompt
        ok(me.act(played, prompt["choices"][0]["action"]))


def test_three_bots_are_played_out_one_step_at_a_time_and_can_be_skipped(live, new_page):
    played, (me,) = live.table(4, "globalliance", bots=3, turn_seconds=None)
    start = play_until(me, played, "end_turn")["id"]
    page = new_page(viewport=PHONE, reduced_motion="no-preference")
    page.clock.install()
    open_match(page, live, played, me)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate(RECORD)
    fetching = set()  # The page's time stands still while it waits for the server.
    page.on("request", lambda request: "views=" in request.url and fetching.add(request.url))
    page.on("requestfinished", lambda request: fetching.discard(request.url))
    page.get_by_test_id("choice").first.press("Enter")
    now = wait_until(lambda: (m := me.match(played))["prompt"] and m["seq"] > start + 1 and m)

    def shown_steps():
        page.clock.run_for(0 if fetching else 100)
        return len(steps := {each["at"]: each for each in page.evaluate("drawn")}) > 5 and steps

    steps = list(wait_until(shown_steps).values())[1:]
    events = me.events(played, after=start, views="true")
    for step in steps:
        assert step["at"] < now["seq"]
        assert step["choices"] == 0
        view = events[step["at"] - start - 1]["view"]
        assert step["cash"] == [f"${seat['cash']:,}" for seat in view["seats"]]
    assert len({step["line"] for step in steps}) > len(steps) / 2
    assert steps[-1]["time"] - steps[0]["time"] > 200 * (len(steps) - 1)
    expect(page.get_by_test_id("recap").locator("li").last).to_have_text(steps[-1]["line"])
    assert in_view(page.locator(".bd-board"))

    page.get_by_test_id("skip").press("Enter")
    expect(page.get_by_test_id("prompt-text")).to_have_text(now["prompt"]["text"])
    expect(page.get_by_test_id("prompt-text")).to_be_focused()
    story = page.locator(".story li").all_text_contents()
    filler = [e["text"] for e in events if e["type"] in ("action", "globalliance.choice_offered")]
    assert filler
    assert not set(filler) & set(story)

    deals = [e for e in events if e["data"].get("reason") in ("share", "loan")]
    deals = [e["text"] for e in deals if 0 not in (e["data"]["payer"], e["data"]["payee"])]
    recap = page.get_by_test_id("recap").locator("li").all_text_contents()
    assert sorted(line for line in recap if line in deals) == sorted(deals)
    owed = [f"owes ${seat['loans'] // 1000:,}k" for seat in now["view"]["seats"] if seat["loans"]]
    expect(page.locator(".bd-purse .gl-owed")).to_have_text(owed)

    page.get_by_test_id("again").press("Enter")
    expect(page.get_by_test_id("skip")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("prompt-text")).to_have_text(now["prompt"]["text"])


def test_since_your_turn_says_what_was_paid_to_whom_and_why(live, new_page):
    game = Recording(live, "american-dictator", 3, long_game=True)

    def payments(match):
        """The seat's one payment since it last decided, if a rival's decision led to it."""
        you, events = match["you"], game.player.events(game.id, after=max(0, match["seq"] - 60))
        actions = [e for e in events if e["type"] == "action"]
        own = [e["seq"] for e in actions if e["data"]["seat"] == you]
        if not own or own[-1] == actions[-1]["seq"]:
            return []
        paid = [e for e in events if e["seq"] > own[-1] and e["type"] == "dictator.paid"]
        mine = [e for e in paid if you in (e["data"]["payer"], e["data"]["payee"])]
        rivals = next(e["seq"] for e in actions if e["seq"] > own[-1])
        return mine if len(mine) == 1 and mine[0]["seq"] > rivals else []

    game.play(payments, ("buy", "roll", "end_turn", "pay_rent", "pass"))
    (paid,), you = payments(game.match), game.match["you"]
    page = new_page(viewport=PHONE)
    open_match(page, live, game.id, game.player)
    recap = page.get_by_test_id("recap")
    expect(recap).to_contain_text(paid["text"])
    assert recap.locator("li:visible").count() <= 4
    expect(recap.locator("li").first).to_have_text(paid["text"])
    sign = "+" if paid["data"]["payee"] == you else "−"
    expect(recap.locator(".recap-head b")).to_have_text(f"{sign}${paid['data']['amount']:,}")

    cash = page.get_by_test_id("cash")
    expect(cash).to_have_text(f"${game.match['view']['seats'][you]['cash']:,}")
    page.get_by_test_id("proof").scroll_into_view_if_needed()
    assert in_view(cash)
    assert in_view(page.get_by_test_id("choice").first)
    assert barriers(page) == []


def test_a_replay_says_you_only_of_the_viewers_seat(live, page):
    played, (ada, bo) = live.table(2, "american-dictator")
    asked, other = (ada, bo) if ada.match(played)["prompt"] else (bo, ada)
    then = asked.match(played)
    ok(asked.post(f"/matches/{played}/resign"))
    wait_until(lambda: ada.match(played)["result"])

    open_match(page, live, f"{played}?at={then['seq']}&as={then['you']}", other)
    caption, cash = page.get_by_test_id("caption"), page.locator(".cash")
    expect(caption).to_contain_text(f"To {asked.name}: {then['prompt']['text']}")
    expect(cash).to_have_text(f"{asked.name}’s cash $1,555")
    you = page.locator(".bd-seat-name small")
    expect(you).to_have_count(0)
    expect(page.get_by_test_id("seat").nth(then["you"])).not_to_contain_text("your turn")
    page.get_by_test_id("eyes").select_option("")
    expect(cash).to_have_text("Your cash $1,555")
    expect(you).to_have_text("you")


def test_since_your_turn_has_a_rivals_purchase_and_not_ones_own(live, new_page):
    played, (me,) = live.table(2, "globalliance", bots=1, turn_seconds=None)
    play_until(me, played, "first_share")
    page = new_page(viewport=PHONE)
    open_match(page, live, played, me)
    page.get_by_test_id("first-help").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your pioneer is")
    page.keyboard.press("Escape")
    recap, prompt = page.get_by_test_id("recap"), page.get_by_test_id("prompt-text")
    before = recap.text_content()  # The bot may have been the first to buy.
    page.get_by_test_id("choice").first.click()
    expect(prompt).to_contain_text("Round 1")
    expect(recap).to_contain_text("Since your turn")
    bought = [e for e in me.events(played) if e["data"].get("reason") == "share"]
    own, rivals = (next(e["text"] for e in bought if e["data"]["payer"] == n) for n in (0, 1))
    assert rivals in before + recap.text_content()
    assert own not in recap.text_content()


def test_a_click_counts_though_a_rival_moves_in_the_middle_of_it(live, page):
    played, (me, rival) = live.table()
    open_match(page, live, played, me)
    card = page.get_by_test_id("card").last
    number = int(card.get_attribute("data-key").rpartition("-")[2])
    card.hover()
    page.mouse.down()
    seq = rival.move(played)["match"]["seq"]
    # A second reader in the same page, which is told of the move no sooner than the table is.
    page.evaluate(
        """async ([id, seq]) => {
          const { client } = await import("/static/table/session.js");
          for await (const { match } of client.follow(id)) if (match.seq >= seq) break;
          await client.match(id);
        }""",
        [played, seq],
    )
    page.mouse.up()
    expect(page.get_by_test_id("story")).to_contain_text(f"{number} for {me.name}")


def test_seven_matches_are_played_in_seven_tabs(live, page):
    me, rival = live.player(), live.player()
    sign_in(page, live, me)
    tabs = {}
    for _ in range(7):
        played = me.create(turn_seconds=None)["id"]
        ok(rival.post(f"/matches/{played}/join"))
        tabs[played] = page.context.new_page()
        open_match(tabs[played], live, played)
    for played in tabs:
        rival.move(played)
    for tab in tabs.values():
        expect(tab.get_by_test_id("story")).to_contain_text(f"{rival.name} plays a region")
    for tab in list(tabs.values())[::6]:
        tab.get_by_test_id("choice").first.click()
        expect(tab.get_by_test_id("story")).to_contain_text("revealed")


def test_a_lost_network_is_announced_and_play_goes_on_after_it(live, page):
    played, (me, rival) = live.table()
    banner = page.locator("#connection")
    with Proxy(live.port) as proxy:
        through = SimpleNamespace(url=f"http://127.0.0.1:{proxy.port}")
        open_match(page, through, played, me)
        proxy.retarget(free_port())
        proxy.cut()
        expect(banner).to_contain_text("Connection lost")
        rival.move(played)
        proxy.retarget(live.port)
        expect(page.get_by_test_id("story")).to_contain_text(f"{rival.name} plays a region")
        expect(banner).to_be_empty()

        page.context.set_offline(True)
        expect(banner).to_contain_text("Connection lost")
        page.get_by_test_id("choice").first.click()
        page.context.set_offline(False)
        expect(page.get_by_test_id("story")).to_contain_text("revealed")
        expect(banner).to_be_empty()
        page.goto("about:blank")
    page.errors[:] = [error for error in page.errors if "net::ERR_" not in error]
