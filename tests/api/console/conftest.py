"""The console, served from the test's own process so that `clock` can move its time."""

import pytest

# This file may be read before Django is set up, so fixtures import what needs the models.


@pytest.fixture
def olga(api):
    from tests.support.cases import console_operator

    return console_operator()


@pytest.fixture
def new_desk(api, front):
    from tests.support.cases import Desk

    return lambda url="http://console.test": Desk(transport=front, base_url=url)


@pytest.fixture
def desk(new_desk, olga):
    """Signed in."""
    desk = new_desk()
    assert desk.sign_in().status_code == 303
    return desk


@pytest.fixture
def address(api, front):
    with front.on_loopback() as url:
        yield url


@pytest.fixture
def console(address, olga, new_page):
    """Opens Chromium on the queue, signed in."""
    from tests.support.cases import PASSWORD

    def sign_in(**options):
        page = new_page(base_url=address, **{"viewport": {"width": 1440, "height": 900}} | options)
        page.goto("/console/")
        page.get_by_label("Name").fill("olga")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("heading", name="Disputes").wait_for()
        return page

    return sign_in
