"""PostgreSQL's primary changes under real servers and workers."""

from contextlib import ExitStack

import pytest

from tests.support.outages import all_at_once, assert_unavailable, assert_unharmed, next_move, ready
from tests.support.people import ok, refused
from tests.support.pgbouncer import PgBouncer
from tests.support.replication import Pair
from tests.support.servers import wait_until
from tests.support.site import Site

pytestmark = pytest.mark.full_stack


@pytest.fixture
def pair():
    with Pair() as pair:
        yield pair


def signed_in_on_every_thread(server):
    player = server.player()
    assert {answer.status_code for answer in all_at_once(lambda: player.get("/me"), 16)} == {200}
    return player


def assert_signing_out_holds(player):
    wait_until(lambda: player.request("DELETE", "/tokens/current").status_code in (204, 401))
    for answer in all_at_once(lambda: player.get("/me"), 16):
        refused(answer, 401, "unauthenticated")


def assert_a_bot_plays(server):
    match_id, (ada,) = server.table(bots=1, turn_seconds=None)
    ok(next_move(ada, match_id)())
    wait_until(lambda: ada.match(match_id)["prompt"], what="the bot's move")


@pytest.mark.parametrize(
    "how",
    ["switch_over_leaving_sessions", pytest.param("switch_over", marks=pytest.mark.soak)],
)
def test_every_connection_leaves_a_primary_that_is_left_up_read_only(pair, tmp_path, how):
    with Site(tmp_path, pair) as site:
        server = site.start()
        ada = signed_in_on_every_thread(server)
        getattr(pair, how)()
        wait_until(lambda: ready(server))
        assert_signing_out_holds(ada)
        assert_a_bot_plays(server)
        assert_unharmed(server, *site.workers)
        backup = site.run("backup", "backup.zip")
        assert backup.returncode == 0, backup.stderr
        for process in (server, *site.workers):
            process.stop()
        restored = site.run("restore", "backup.zip", "--replace")
        assert restored.stdout.startswith("Restored 2 players and 1 match"), restored.stderr


@pytest.mark.soak
def test_a_primary_that_falls_silent_is_left_for_the_next_host(pair, tmp_path):
    with Site(tmp_path, pair, TURNLOG_DATABASE_TIMEOUT="600") as site:
        server = site.start()
        ada = signed_in_on_every_thread(server)
        pair.primary.freeze()
        pair.promote()
        wait_until(lambda: ready(server))
        assert_signing_out_holds(ada)
        assert_a_bot_plays(server)
        assert_unharmed(server, *site.workers)


def test_a_commit_that_a_stalled_standby_lacks_stays_unseen(pair, tmp_path):
    with Site(tmp_path, pair, TURNLOG_DATABASE_TIMEOUT="1") as site:
        server = site.add_server()
        match_id, (ada, _) = server.table(turn_seconds=None)
        move, seq = next_move(ada, match_id), ada.match(match_id)["seq"]
        pair.stall()
        assert_unavailable(move())
        assert wait_until(lambda: ada.get(f"/matches/{match_id}").json().get("seq")) == seq
        pair.resume()
        wait_until(lambda: move().is_success)


def test_a_retry_waits_for_the_standby_even_if_its_first_try_can_be_read(pair, tmp_path):
    """A commit's wait can be cut short, by an operator or a restart, and it is then visible."""
    with Site(tmp_path, pair, TURNLOG_DATABASE_TIMEOUT="1") as site:
        match_id, (ada, _) = site.add_server().table(turn_seconds=None)
        move, seq = next_move(ada, match_id), ada.match(match_id)["seq"]
        pair.stall()
        assert_unavailable(move())
        pair.primary.sql(
            "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        )
        wait_until(lambda: ada.get(f"/matches/{match_id}").json().get("seq", 0) > seq)
        assert_unavailable(move())
        assert ada.post(f"/matches/{match_id}/join").status_code == 503  # A repeat with no key.
        pair.resume()
        wait_until(lambda: move().is_success)


def test_a_read_only_database_can_be_backed_up_and_is_not_served_even_behind_a_pooler(
    pair, tmp_path
):
    with ExitStack() as running:
        site = running.enter_context(Site(tmp_path, pair))
        site.add_server().stop()
        name = site.env["DATABASE_URL"].rpartition("/")[2]
        site.env["DATABASE_URL"] = pair.standby.url(name)
        backup = site.run("backup", "backup.zip")
        assert backup.returncode == 0, backup.stderr

        # PgBouncer will greet every client as the standby that it first met.
        pooler = running.enter_context(PgBouncer(pair.standby))
        site.env["DATABASE_URL"] = pooler.url(name) + "?pgbouncer=true"
        refusal = site.run("serve", "--port", 0)
        assert (refusal.returncode, refusal.stderr.count("\n")) == (1, 1)
        assert "read-only" in refusal.stderr
        pair.promote()
        server = site.add_server()
        assert ready(server)
        match_id, (ada, bob) = server.table()
        all_at_once(lambda: ok(ada.get(f"/matches/{match_id}")), 16)
        assert ada.move(match_id) and bob.move(match_id)

        pair.primary.configure("default_transaction_read_only", "on")
        wait_until(lambda: {a.status_code for a in all_at_once(lambda: ada.get("/me"), 8)} == {503})
        assert server.http.get("/readyz").status_code == 503
        wait_until(lambda: f"127.0.0.1:{pooler.port} is read-only" in server.output())
        pair.primary.configure("default_transaction_read_only", "off")
        wait_until(lambda: ready(server))
        assert_unharmed(server)
