"""/api/v1/docs in Chromium."""

import pytest

pytestmark = pytest.mark.one_stack


def test_a_reader_browses_the_api_and_tries_it_with_nothing_from_elsewhere(page, live):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.set_default_timeout(120_000)  # Swagger UI works hard on the unions.
    page.goto(f"{live.url}/api/v1/docs")

    reading = page.locator("#operations-Matches-getMatch")
    reading.get_by_text("Read a match, now or after any event").click()
    reading.get_by_text('"commitment"').first.wait_for()

    keys = page.locator("#operations-Games-listKeys")
    keys.get_by_text("List the keys that sign receipts").click()
    keys.get_by_role("button", name="Try it out").click()
    keys.get_by_role("button", name="Execute").click()
    key = live.anonymous.get("/keys").json()["results"][0]["key"]
    keys.get_by_text(key).wait_for()

    assert page.locator(".errors-wrapper").count() == 0
    assert [url for url in asked if not url.startswith((live.url, "data:"))] == []
