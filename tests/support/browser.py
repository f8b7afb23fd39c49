"""Chromium, driven by Playwright. An error in any page's console fails the test."""

import pytest

from tests.support import programs

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser(request):
    """For one module only: while Playwright runs, this thread has a running event loop.

    That would stop `asyncio.run` and Django's ORM in every later test.

    Chromium's headless shell is the same engine with no browser around it. It opens a page for a
    fifth of the processor time.
    """
    from playwright.sync_api import expect, sync_playwright

    whole = request.node.get_closest_marker("whole_browser")
    shell = None if whole else programs.find("chromium-headless-shell")
    chromium = shell or programs.need("chromium")
    expect.set_options(timeout=30_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        launched = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page with storage of its own. Keywords are Playwright's, such as `locale`.

    Chromium logs a CSP violation and any 4xx answer as errors. A test that means to cause one
    finds it in `page.errors`, and takes it out.
    """
    pages = []

    def open_page(**options):
        defaults = {"viewport": DESKTOP, "locale": "en-GB", "reduced_motion": "reduce"}
        page = browser.new_context(**defaults | options).new_page()
        page.errors = errors = []
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on(
            "console",
            lambda line: line.type == "error" and errors.append(f"{line.text} {line.location}"),
        )
        pages.append(page)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


def sign_in(page, server, person):
    """The web table on `server` will know this page as `person`."""
    page.goto(f"{server.url}/healthz")
    session = {"id": person.id, "name": person.name, "token": person.token}
    page.evaluate("s => localStorage.setItem('turnlog.session', JSON.stringify(s))", session)


def open_match(page, server, match_id, person=None):
    """The web table at this match, as `person` or as a spectator."""
    if person:
        sign_in(page, server, person)
    page.goto(f"{server.url}/#/matches/{match_id}")
    page.get_by_test_id("match").wait_for()


def overflows(page):
    """Whether the page scrolls sideways."""
    return page.evaluate("(e => e.scrollWidth > e.clientWidth)(document.documentElement)")


def in_view(locator):
    """Whether all of an element is in the window, with nothing over its middle."""
    return locator.evaluate("""(element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return top >= 0 && bottom <= innerHeight && right <= innerWidth && element.contains(hit);
    }""")


def barriers(page):
    """What axe-core finds serious or critical on the page, as `rule: element`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(programs.need_from_npm("axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate("""async () => {
        const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
        return violations
            .filter(({ impact }) => ["serious", "critical"].includes(impact))
            .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
    }""")
