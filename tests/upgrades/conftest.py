import pytest

from tests.support.install import install_working_tree
from tests.upgrades import releases


@pytest.fixture(scope="session", params=releases.COMMITS)
def release(request):
    return releases.installed(request.param)


@pytest.fixture(scope="session")
def today(release, tmp_path_factory):
    """The working tree, installed beside the release's Pig."""
    return install_working_tree(tmp_path_factory.mktemp("today")).install(release.pig)
