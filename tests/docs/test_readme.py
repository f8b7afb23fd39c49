"""The README's walk-through, run as a reader would, and the links of every page."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import docs, programs
from tests.support.site import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.one_stack
def test_the_curl_walk_through_plays_a_match_that_replays_verifies_and_rebuilds(site):
    programs.need("curl")
    _, walk_through, commands = docs.blocks("README.md", "sh")
    (site.folder / ".venv").symlink_to(Path(sys.prefix))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    ran = subprocess.run(
        ["sh", "-ec", walk_through + commands],
        env=site.env | {"API": f"{site.start().url}/api/v1", "no_proxy": "127.0.0.1", "PATH": path},
        cwd=site.folder,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert '"type": "play_region"' in ran.stdout
    assert ran.stdout.count("Final standings: 1. ") == 2
    assert "sound" in ran.stdout.lower()
    assert "Rebuilt 1 match" in ran.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
