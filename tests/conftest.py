"""Which stack the tests run on, and the fixtures that they share.

`pytest` runs everything on the embedded stack. `pytest --stack full` runs again, on PostgreSQL and
Redis, every test that touches a database or a server.
"""

import gc
import importlib
import math
import os
import shutil
import signal
import tempfile

import django
import pytest
from hypothesis import settings as hypothesis_settings

from tests.support import programs
from tests.support.people import Visitors
from tests.support.servers import Postgres, Redis
from tests.support.site import Site, bare_environment

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

pytest_plugins = [
    "tests.support.browser",
    "tests.support.flushing",
    "tests.support.install",
    "tests.support.loopback",
    "tests.support.order",
]

POSTGRES = pytest.StashKey()
STACK_FIXTURES = {"transactional_db", "db", "postgres"}
FULL_STACK_PROGRAMS = ("initdb", "redis-server")


def pytest_addoption(parser):
    parser.addoption("--stack", choices=("embedded", "full"), default="embedded")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    """Settings come from the environment, so the servers start before Django does."""
    gc.set_threshold(20_000)  # As in a `turnlog` process.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:  # As in a background job, such as CI's.
        signal.signal(signal.SIGINT, signal.default_int_handler)  # Or no child would hear Ctrl-C.
    for name in set(os.environ) - set(bare_environment()):
        del os.environ[name]
    folder = tempfile.mkdtemp(prefix="turnlog-test-")
    config.add_cleanup(lambda: shutil.rmtree(folder))
    os.environ.update(
        DJANGO_SETTINGS_MODULE="config.settings", TURNLOG_DATA_DIR=folder, TURNLOG_RATE_LIMITS="off"
    )
    only_hands_out_tests = config.getoption("numprocesses") and not hasattr(config, "workerinput")
    full = config.getoption("stack") == "full" and all(map(programs.find, FULL_STACK_PROGRAMS))
    if full and not only_hands_out_tests:
        postgres, redis = Postgres(), Redis()
        for server in (postgres, redis):
            config.add_cleanup(server.remove)
            server.start()
        config.stash[POSTGRES] = postgres
        os.environ.update(DATABASE_URL=postgres.url("turnlog"), REDIS_URL=redis.url)
    django.setup()
    importlib.import_module("config.celery")  # The app of the tasks that tests call.
    del os.environ["DJANGO_SETTINGS_MODULE"]  # Or xdist's workers would set Django up too early.


def pytest_collection_modifyitems(config, items):
    def belongs(item):
        if config.getoption("stack") == "embedded":
            return not item.get_closest_marker("full_stack")
        touches = STACK_FIXTURES & set(item.fixturenames) or item.get_closest_marker("full_stack")
        return touches and not item.get_closest_marker("one_stack")

    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = filter(belongs, items)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported lasts for the whole run, so no time goes on looking for its garbage."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.config.getoption("stack") == "full":
        for name in FULL_STACK_PROGRAMS:
            programs.need(name)


@pytest.fixture(scope="session", autouse=True)
def quick_passwords():
    """Argon2 with little memory, in this process. A real server takes its usual time."""
    from events.players.hashing import OneThreadArgon2

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(OneThreadArgon2, "memory_cost", 64)
        yield


@pytest.fixture(scope="session")
def front(django_db_setup, postgres):
    """Its threads keep their connections, which must go before the test database can."""
    from django.db import connection

    from tests.support.front import FrontTransport

    yield FrontTransport()
    if postgres:
        name = connection.settings_dict["NAME"]
        postgres.sql(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )


@pytest.fixture
def api(transactional_db, front):
    """The API in this process, by the server's own path. No worker runs: see `clock`."""
    from events.proof import keyring
    from events.storage import editions

    keyring.forget()
    editions.load.cache_clear()
    return Visitors(transport=front, base_url="http://testserver")


@pytest.fixture
def operator(api):
    from events.players.models import Player

    person = api.player()
    Player.objects.filter(id=person.id).update(operator=True)
    return person


@pytest.fixture
def clock(transactional_db, monkeypatch):
    """Stops the time. It then moves only as the test says, and so do the workers."""
    from events.log import times
    from tests.support.clock import TIME_LIMITS, Clock

    clock = Clock()
    for limit in TIME_LIMITS:
        monkeypatch.setattr(limit, math.inf)
    monkeypatch.setattr(times, "now", lambda: clock.now)
    clock.serve(0)
    return clock


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    """This run's PostgreSQL, or None on the embedded stack. To stop one, start your own."""
    return pytestconfig.stash.get(POSTGRES, None)


@pytest.fixture
def site(tmp_path, postgres):
    """An installation of the test's own, with nothing started."""
    with Site(tmp_path, postgres) as site:
        yield site


@pytest.fixture(scope="session")
def live_site(tmp_path_factory, postgres, shared_processes):
    """A running installation that tests share: don't stop it, and don't count its matches."""
    with Site(tmp_path_factory.mktemp("live"), postgres) as site:
        site.start()
        shared_processes.running = [*site.workers, *site.servers]
        yield site


@pytest.fixture(scope="session")
def live(live_site):
    """The server of `live_site`."""
    return live_site.servers[0]
