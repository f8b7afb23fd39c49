"""The console, served from the test's own process so that `clock` can move its time."""

import threading

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler

# This file may be read before Django is set up, so fixtures import what needs the models.


class Quiet(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def olga(api):
    from tests.support.cases import console_operator

    return console_operator()


@pytest.fixture
def new_desk(api):
    from tests.support.cases import Desk

    transport = httpx.WSGITransport(WSGIHandler())
    return lambda url="http://console.test": Desk(transport=transport, base_url=url)


@pytest.fixture
def desk(new_desk, olga):
    """Signed in."""
    desk = new_desk()
    assert desk.sign_in().status_code == 303
    return desk


@pytest.fixture
def address(api):
    with ThreadedWSGIServer(("127.0.0.1", 0), Quiet) as server:
        server.set_app(WSGIHandler())
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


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
