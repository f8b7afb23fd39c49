"""A browser goes on following a match after nginx has answered 502 for a while."""

import re

import pytest

from tests.support.nginx import Nginx
from tests.support.people import ok
from tests.support.proxy import Proxy
from tests.support.servers import free_port
from tests.support.site import ROOT

pytestmark = pytest.mark.one_stack

WITH_THE_CLIENT = """
async function watch(url, token, id, show) {
  const { Turnlog } = await import("/api/v1/client.js");
  for await (const { match, events } of new Turnlog({ url, token }).follow(id, { after: 0 })) {
    for (const event of events) show("event", event);
    show("match", match);
  }
}
"""


def from_the_docs():
    blocks = re.findall(r"```js\n(.*?)```", (ROOT / "docs/frontends.md").read_text("utf-8"), re.S)
    return next(block for block in blocks if "new EventSource" in block)


def start(page, code, url, token, match_id):
    page.goto(f"{url}/healthz")
    page.evaluate(
        f"""given => {{
          window.seen = {{ event: [], match: [] }};
          ({code})(...given, (kind, data) => seen[kind].push(data))
            .then(() => (seen.end = "over"), (error) => (seen.end = error.message));
        }}""",
        [url, token, match_id],
    )


@pytest.mark.parametrize("code", [from_the_docs(), WITH_THE_CLIENT], ids=["EventSource", "client"])
def test_no_event_is_missed_or_repeated(live, page, code):
    match_id, (ada, bob) = live.table(visibility="private")
    with Proxy(live.port) as line, Nginx(line.port) as nginx:
        start(page, code, f"http://127.0.0.1:{nginx.port}", ada.token, match_id)
        page.wait_for_function("seen.match.length")
        with page.expect_response(lambda answer: answer.status == 502 and "/stream" in answer.url):
            line.retarget(free_port())
            line.cut()
        ada.move(match_id)
        ok(bob.post(f"/matches/{match_id}/resign"))
        line.retarget(live.port)
        page.wait_for_function("seen.end")
    seen = page.evaluate("seen")
    assert (seen["end"], seen["match"][-1]["status"]) == ("over", "finished")
    assert [e["seq"] for e in seen["event"]] == list(range(1, ada.match(match_id)["seq"] + 1))
    page.errors[:] = [error for error in page.errors if "Failed to load resource" not in error]


def test_the_example_gives_up_on_a_refusal(live, page):
    start(page, from_the_docs(), live.url, "signed-out", "none")
    page.wait_for_function("seen.end")
    assert "token is unknown" in page.evaluate("seen.end")
    page.errors[:] = [error for error in page.errors if "401" not in error]
