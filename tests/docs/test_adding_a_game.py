"""The game of "Add a game", built from the page's own text, installed and played."""

import json
import subprocess
import sys
import time

import pytest

from tests.support import docs
from tests.support.people import ok, play_out
from tests.support.site import Site, bare_environment


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("turnlog-pig")
    for name, text in docs.files("docs/adding-a-game.md").items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    install = "install", "--no-deps", "--no-index", "--no-build-isolation", "--target"
    pip = [sys.executable, "-m", "pip", *install, folder / "installed", folder]
    subprocess.run(pip, check=True, capture_output=True)
    return folder


def test_its_own_tests_pass(package):
    env = bare_environment() | {"PYTHONPATH": str(package / "installed")}
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "test_pig.py"]
    ran = subprocess.run(command, cwd=package, env=env, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout


def test_it_gets_routes_bots_a_schema_and_proof_with_no_other_line_changed(package, tmp_path):
    with Site(tmp_path, PYTHONPATH=str(package / "installed")) as site:
        server = site.start()
        match_id, players = server.table(game="pig", seats=3, bots=1)
        match = play_out(match_id, players, idle=lambda: time.sleep(0.01))
        assert match["result"]["ending"] == "goal"
        listed = {each["slug"]: each for each in ok(server.anonymous.get("/games"))["results"]}
        assert listed["pig"]["summary"] == "Roll as often as you dare."
        assert "pig.die_rolled" in json.dumps(ok(server.anonymous.get("/openapi.json")))
        (tmp_path / "pig.json").write_text(site.run("export", match_id).stdout)
        assert site.run("verify", "pig.json").returncode == 0
        assert "goal: 100.0%" in site.run("simulate", "pig").stdout
