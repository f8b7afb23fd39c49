"""What a release stores is whole after an upgrade in place, and in a restore of its backup."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.people import ok
from tests.support.receiver import Receiver
from tests.support.servers import wait_until
from tests.support.site import Site
from tests.upgrades import additions, checking, releases
from tests.upgrades.making import make_data, succeeds


def run_release(site, release, receiver=None):
    """Makes data with the release, and stops it. Gives the facts."""
    facts = make_data(site, site.folder / "backup.zip", release.source, receiver)
    for process in (*site.servers, *site.workers):
        process.stop()
    return facts


def goes_on(site, facts):
    server = site.start()
    for match_id in facts["finished"]:  # Ratings are compared once they are worked out again.
        path = f"/matches/{match_id}/ratings"
        wait_until(lambda path=path: not ok(server.anonymous.get(path))["pending"], what=path)
    players = checking.reads_the_same(server, facts)
    checking.takes_up_what_was_left(server, facts, players)
    checking.plays_on(server, facts, players)
    checking.verifies(site, facts)
    return players


def test_an_upgrade_in_place_and_a_restore(release, bare_install, tmp_path, postgres):
    program = release.environment.program
    with (
        Receiver() as receiver,
        Site(tmp_path, postgres, program, checked=False, **additions.OUTBOUND) as site,
    ):
        facts = run_release(site, release, None if release.version == releases.FIRST else receiver)
        site.program = bare_install.program
        ada, _ = goes_on(site, facts)
        continued = [*facts["finished"], *facts["live"], facts["paused"]]
        if added := facts.get("additions"):
            additions.is_still_heard(site.servers[-1], added, receiver)
            continued += added["live"]["signed"], added["live"]["fork"]
        succeeds(site.run("rebuild", "--check"))

        logs = []
        for match_id in continued:
            logs.append(tmp_path / f"{match_id}.json")
            logs[-1].write_bytes(ada.get(f"/matches/{match_id}/export").content)
        key = ok(ada.get("/keys"))["results"][0]["key"]
        site.program = program
        succeeds(site.run("verify", *logs, "--key", key, "--receipt", "receipts.json"))

    (elsewhere := tmp_path / "restored").mkdir()
    with Site(elsewhere, postgres, bare_install.program, checked=False) as site:
        succeeds(site.run("restore", tmp_path / "backup.zip"))
        checking.reads_the_same(site.add_server(), facts)
        checking.verifies(site, facts)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("table", "change", "complaint"),
    [
        ("player", "UPDATE {} SET operator = 0", "forbidden"),
        ("ticket", "DELETE FROM {}", "unauthenticated"),
        ("dispute", "UPDATE {} SET reason = 'Lost'", "was 'Rigged\\?'"),
        ("projected_result", "UPDATE {} SET rank = NULL", "ratings|record"),
    ],
)
def test_an_upgrade_that_loses_something_is_caught(
    first_release, bare_install, tmp_path, table, change, complaint
):
    with Site(tmp_path, None, first_release.environment.program, checked=False) as site:
        facts = run_release(site, first_release)
        with closing(sqlite3.connect(tmp_path / "data/turnlog.sqlite3")) as database, database:
            assert database.execute(change.format(table)).rowcount
        site.program = bare_install.program
        with pytest.raises(AssertionError, match=complaint):
            goes_on(site, facts)
