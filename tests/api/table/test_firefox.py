"""The web table in Firefox. Playwright can't drive a stock one, and Puppeteer can."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support import programs

pytestmark = pytest.mark.one_stack


def test_a_whole_match_is_played_in_firefox(live):
    programs.need_from_npm("puppeteer-core")
    script = Path(__file__).with_name("firefox_match.mjs")
    command = [programs.need("node"), script, programs.need("firefox-esr"), live.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=400, check=False)
    assert done.returncode == 0, done.stderr
    shown = json.loads(done.stdout)
    standings = live.anonymous.match(shown["id"])["result"]["standings"]
    assert sorted(shown["scores"]) == sorted(f"{each['score']:,}" for each in standings)
    assert shown["errors"] == []
    assert shown["decisions"] >= 5
    assert shown["squares"] == 193
    assert shown["boardWidth"] > 400
