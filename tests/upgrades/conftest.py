"""The releases that a test runs against. Only `make gate` runs a later one's programs."""

import pytest

from tests.support.install import install_working_tree
from tests.upgrades import releases

_RUN = [
    pytest.param(version, marks=() if version == releases.FIRST else pytest.mark.gate)
    for version in releases.COMMITS
]


@pytest.fixture(scope="session", params=_RUN)
def release(request):
    return releases.installed(request.param)


@pytest.fixture(scope="session")
def first_release():
    """For what holds of it alone, and for the tests of the gate itself."""
    return releases.installed(releases.FIRST)


@pytest.fixture(scope="session")
def today(release, tmp_path_factory):
    """The working tree, installed beside the release's Pig."""
    return install_working_tree(tmp_path_factory.mktemp("today")).install(release.pig)
