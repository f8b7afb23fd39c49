"""The JavaScript client, in Node: see client_checks.mjs."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support import programs


def run_checks(servers, folder, *options):
    client = folder / "client.mjs"
    client.write_bytes(servers[0].http.get("/api/v1/client.js").content)
    checks = Path(__file__).with_name("client_checks.mjs")
    done = subprocess.run(
        [programs.need("node"), "--test-reporter=tap", *options, checks],
        env=os.environ | {"CLIENT": client.as_uri(), "SERVERS": " ".join(s.url for s in servers)},
        capture_output=True,
        text=True,
        timeout=180,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.one_stack
def test_the_client_retries_and_reconnects(live, tmp_path):
    assert "# pass 10\n" in run_checks([live], tmp_path)


@pytest.mark.full_stack
def test_the_client_follows_a_match_across_two_servers(site, tmp_path):
    servers = [site.start(), site.add_server()]
    assert "# pass 1\n" in run_checks(servers, tmp_path, "--test-name-pattern=between servers")
