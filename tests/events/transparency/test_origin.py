"""A tree that may have lost entries is never signed under its old name."""

import pytest

from events.transparency.checkpoints import Checkpoint
from tests.support.outages import ready
from tests.support.people import ok
from tests.support.replication import Pair
from tests.support.servers import wait_until
from tests.support.site import Site
from tests.upgrades.making import succeeds


def checkpoint(server):
    return Checkpoint.read(server.http.get("/tlog/checkpoint").text)


def end_a_match(server):
    """Gives the checkpoint that has it."""
    match_id, (_, bob) = server.table()
    ok(bob.post(f"/matches/{match_id}/resign"))
    wait_until(lambda: bob.get(f"/matches/{match_id}/inclusion").is_success, what="its entry")
    return checkpoint(server)


def monitor(site, server, *more):
    return site.run("monitor", server.url, "--state", "monitor.db", *more)


def test_a_restore_and_the_command_rename_the_tree_and_a_monitor_says_what_was_lost(site):
    server = site.start()
    end_a_match(server)
    succeeds(site.run("backup", "backup.zip"))
    before = end_a_match(server)
    lost = server.http.get("/tlog/tile/entries/000.p/2").content.rpartition(b"{")[2].decode()
    assert "The log has 2 entries" in succeeds(monitor(site, server))
    for process in (server, *site.workers):
        process.stop()

    said = succeeds(site.run("restore", "backup.zip", "--replace"))
    after = end_a_match(server := site.start())
    assert (after.size, after.origin in said) == (2, True)
    assert after.origin != before.origin and after.root != before.root
    assert monitor(site, server).returncode == 1
    assert f"Missing: entry 1, {{{lost}" in succeeds(monitor(site, server, "--accept-origin"))

    renamed = succeeds(site.run("new-origin")).split()[-1]
    assert checkpoint(server)[:3] == (renamed, 2, after.root) != after[:3]


@pytest.mark.full_stack
def test_a_failover_keeps_the_name_only_if_commits_waited_for_the_standby(tmp_path):
    with Pair() as pair, Site(tmp_path, pair) as site:
        server = site.start()
        first = end_a_match(server)
        pair.fail_over()
        wait_until(lambda: ready(server))
        assert checkpoint(server) == first

        pair.rejoin()
        pair.primary.configure("synchronous_standby_names", "")
        assert checkpoint(server) == first
        [(written,)] = pair.primary.sql("SELECT pg_current_wal_flush_lsn()")
        wait_until(
            lambda: pair.standby.sql(f"SELECT 1 WHERE pg_last_wal_receive_lsn() >= '{written}'")
        )
        pair.stall()
        lost = end_a_match(server)
        pair.fail_over()
        wait_until(lambda: ready(server))
        other = end_a_match(server)
        assert lost.size == other.size == 2 and lost.root != other.root
        assert first.origin == lost.origin != other.origin
