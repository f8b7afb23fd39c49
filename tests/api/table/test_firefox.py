"""The web table in Firefox. Playwright can't drive a stock one, and Puppeteer can."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.events.proof.commands import turnlog
from tests.events.proof.logs import save
from tests.support import programs
from tests.support.people import ok

pytestmark = pytest.mark.one_stack


def test_a_whole_match_is_played_and_signed_in_firefox(live, tmp_path):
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
    file = save(tmp_path, ok(live.anonymous.get(f"/matches/{shown['id']}/export")))
    ran = turnlog("verify", file, "--json", "--signed", f"0={shown['key']}")
    [signer] = json.loads(ran.out)["verdicts"][0]["signatures"]
    assert (ran.code, len(signer["signed"])) == (0, shown["decisions"])
