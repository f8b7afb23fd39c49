"""The databases of every release open, migrate, play on and verify. Never record one again."""

import gzip
import json
import zipfile

import pytest

from tests.upgrades import checking
from tests.upgrades.making import succeeds
from tests.upgrades.record import FIXTURES
from tests.upgrades.releases import COMMITS

RELEASES = sorted(folder.name for folder in FIXTURES.iterdir())


def test_every_release_has_its_databases():
    assert set(COMMITS) <= set(RELEASES)


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_database_goes_on(site, release):
    stack = "postgresql" if site.postgres else "sqlite"
    backup = FIXTURES / release / f"{stack}.zip"
    facts = json.loads(gzip.decompress(backup.with_suffix(".json.gz").read_bytes()))
    if "waiting" in facts:  # That open table expires. test_stored_data.py checks a fresh one.
        del facts["answers"][f"/matches/{facts['waiting']}"]
    if site.postgres:
        succeeds(site.run("restore", backup))
    else:  # As an upgrade finds it: in place, and for `serve` to migrate.
        with zipfile.ZipFile(backup) as files:
            files.extractall(site.folder / "data")
    server = site.start()
    players = checking.reads_the_same(server, facts)
    checking.has_logged_what_was_over(facts, players[0])
    checking.plays_on(server, facts, players)
    checking.verifies(site, facts)
    succeeds(site.run("rebuild", "--check"))
