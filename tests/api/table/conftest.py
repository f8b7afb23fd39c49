"""What the tests of the client and the web table share."""

import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from tests.support.handlers import served
from tests.support.site import ROOT, Site


@pytest.fixture(scope="session")
def example():
    """The block of code in the frontend's docs that holds these words, aimed at a server."""
    pages = [(ROOT / "docs" / name).read_text("utf-8") for name in ("frontends.md", "table.md")]
    blocks = re.findall(r"```\w+\n(.*?)```", "".join(pages), re.S)

    def find(words, server=None):
        (block,) = [block for block in blocks if words in block]
        return block.replace("http://127.0.0.1:8000", server.url) if server else block

    return find


@pytest.fixture
def other_origin(tmp_path):
    """The address of a server of `tmp_path`."""
    (tmp_path / "favicon.ico").touch()
    with served(partial(SimpleHTTPRequestHandler, directory=tmp_path)) as url:
        yield url


@pytest.fixture(scope="module")
def toy_site(tmp_path_factory, example):
    """A server with two more games in a package: `auction` has no table, and `drawn` has one."""
    folder = tmp_path_factory.mktemp("toys")
    package, record = folder / "toys", folder / "toys-1.dist-info"
    (package / "table").mkdir(parents=True)
    record.mkdir()
    shutil.copy(ROOT / "tests/games/kit/toy.py", package / "rules.py")
    (package / "__init__.py").write_text(
        "from toys.rules import Auction\n"
        "class Drawn(Auction): slug = 'drawn'\n"
        "auction, drawn = Auction(), Drawn()\n"
    )
    (package / "table/drawn.js").write_text(example("export function draw"), "utf-8")
    (package / "table/drawn.css").write_text(".purses { display: flex }")
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: toys\nVersion: 1\n")
    (record / "entry_points.txt").write_text(
        "[turnlog.games]\nauction = toys:auction\ndrawn = toys:drawn\n"
    )
    with Site(folder, checked=False, PYTHONPATH=str(folder)) as site:
        site.start()
        yield site
