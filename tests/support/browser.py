"""Chromium, driven by Playwright. An error in any page's console fails the test."""

import os
from contextlib import ExitStack, closing
from unittest import mock

import pytest

from tests.support import programs

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A process for drawing would cost more than it saves.
    "--in-process-gpu",
]
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 360, "height": 740}


class Browsers:
    """Playwright and its Chromium, which test files share while one follows another.

    While Playwright runs, this thread has a running event loop. That would stop `asyncio.run` and
    Django's ORM, so it is closed before a file that needs no browser.
    """

    def __init__(self):
        self._running, self._program, self._browser = ExitStack(), None, None

    def open(self, program):
        from playwright.sync_api import expect, sync_playwright

        if program != self._program:
            self.close()
            expect.set_options(timeout=30_000)
            self._running.enter_context(mock.patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"))
            playwright = self._running.enter_context(sync_playwright())
            self._browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
            self._running.callback(self._browser.close)
            self._program = program
        return self._browser

    def close(self):
        self._program = None
        self._running.close()


@pytest.fixture(scope="session")
def browsers():
    with closing(Browsers()) as browsers:
        yield browsers


@pytest.fixture(scope="module")
def browser(request, browsers):
    """Chromium's headless shell is the same engine with no browser around it. It opens a page for
    a fifth of the processor time."""
    whole = request.node.get_closest_marker("whole_browser")
    shell = None if whole else programs.find("chromium-headless-shell")
    return browsers.open(shell or programs.need("chromium"))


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
