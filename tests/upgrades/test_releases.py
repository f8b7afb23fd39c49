"""The databases of every release open, migrate, play on and verify. Never record one again."""

import gzip
import json
import zipfile

import pytest

from tests.support.people import Person, ok, play_out
from tests.support.servers import wait_until
from tests.upgrades.record import FIXTURES, succeeds

RELEASES = sorted(folder.name for folder in FIXTURES.iterdir())
MAY_CHANGE = {"now", "deadline", "text", "label", "seq", "hash", "lines"}
"""Words may be improved, and the outage since the recording renews every clock."""


def still_has(now, then, path="$"):
    """A later release may add fields, and may change no other."""
    if isinstance(then, dict):
        for key in then.keys() - MAY_CHANGE:
            still_has(now[key], then[key], f"{path}.{key}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            still_has(*pair, f"{path}[{index}]")
    else:
        assert now == then, path


def test_there_are_releases_to_open():
    assert "1.0.0" in RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_database_goes_on(site, release):
    stack = "postgresql" if site.postgres else "sqlite"
    backup = FIXTURES / release / f"{stack}.zip"
    facts = json.loads(gzip.decompress(backup.with_suffix(".json.gz").read_bytes()))
    if site.postgres:
        succeeds(site.run("restore", backup))
    else:  # As an upgrade finds it: in place, and for `serve` to migrate.
        with zipfile.ZipFile(backup) as files:
            files.extractall(site.folder / "data")
    server = site.start()
    players = [Person(server.http, **player) for player in facts["players"]]
    ok(server.anonymous.post("/tokens", name=players[0].name, password=facts["password"]), 201)

    def has_its_time_back(match_id):
        match = players[0].match(match_id)
        return all(waiting["deadline"] > match["now"] for waiting in match["waiting_on"])

    for match_id in facts["live"]:
        wait_until(lambda match_id=match_id: has_its_time_back(match_id))
    for path, then in facts["answers"].items():
        still_has(ok(players[path.startswith("/disputes")].get(path)), then, path)
    for match_id in facts["live"]:
        assert play_out(match_id, players)["status"] == "finished"

    receipts = [click["receipt"] for click in facts["clicks"]]
    (site.folder / "receipts.json").write_text(json.dumps(receipts))
    verdicts = succeeds(site.run("verify", "--all", "--receipt", "receipts.json"))
    assert verdicts.count("matches the log") == len(receipts)
    assert f": {len(facts['live'] + facts['finished'])} sound." in verdicts
    succeeds(site.run("rebuild", "--check"))
