"""The order of the test files, and stopping the shared site and browser between their uses."""

from types import SimpleNamespace

import pytest

LIVE_FILES, BROWSER_FILES = pytest.StashKey(), pytest.StashKey()
PROCESS_FIXTURES = {"site", "browser", "bare_install", "release"}


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Files that share `live_site` or a browser go first, then the others that start programs."""
    live = config.stash[LIVE_FILES] = {i.path for i in items if "live_site" in i.fixturenames}
    shown = config.stash[BROWSER_FILES] = {i.path for i in items if "browser" in i.fixturenames}
    long = {
        item.path
        for item in items
        if PROCESS_FIXTURES & set(item.fixturenames) or hasattr(item.module, "Site")
    }
    groups = live - shown, live, shown, long
    items.sort(key=lambda item: [item.path in group for group in groups], reverse=True)


@pytest.fixture(scope="session")
def shared_processes():
    """Those of `live_site`."""
    return SimpleNamespace(running=[], stopped=[])


@pytest.fixture(scope="module", autouse=True)
def shared_site_only_where_used(request, shared_processes):
    """Left idle, it would tick for the rest of the run."""
    shared = shared_processes
    if request.path in request.config.stash[LIVE_FILES]:
        while shared.stopped:
            shared.running.append(shared.stopped.pop().start())
    else:
        while shared.running:
            shared.stopped.append(shared.running.pop())
            shared.stopped[-1].stop()


@pytest.fixture(scope="module", autouse=True)
def browser_only_where_used(request, browsers):
    if request.path not in request.config.stash[BROWSER_FILES]:
        browsers.close()
