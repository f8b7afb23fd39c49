"""PostgreSQL is killed, frozen or locked under real servers and workers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.database import connect
from tests.faults.stack import revive, sabotaged
from tests.support.outages import (
    all_at_once,
    assert_unavailable,
    assert_unharmed,
    next_move,
    of_type,
    ready,
)
from tests.support.people import ok
from tests.support.servers import Postgres, wait_until
from tests.support.site import Server, Site

pytestmark = pytest.mark.full_stack

WAITING_FOR_A_LOCK = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    postgres = Postgres()
    try:
        with Site(tmp_path_factory.mktemp("fragile"), postgres.start()) as site:
            site.start()
            wait_until(lambda: site.servers[0].http.get("/readyz").json()["clock"])
            yield site
    finally:
        postgres.remove()


@pytest.fixture
def fragile(shared_site):
    """The module's site, once its server has seen the end of an earlier test's outage."""
    wait_until(lambda: ready(shared_site.servers[0]))
    return shared_site


@pytest.mark.parametrize("fault", ["kill", "freeze"])
def test_requests_get_a_503_while_the_database_is_away_and_all_recovers(fragile, fault):
    server, postgres = fragile.servers[0], fragile.postgres
    match_id, (ada,) = server.table(bots=1, turn_seconds=None)
    move = next_move(ada, match_id)
    with ada.stream(f"/matches/{match_id}/stream") as stream:
        getattr(postgres, fault)()
        try:
            # So many that, if each waited for the database in its turn, their client would give up.
            for response in all_at_once(move, 60):
                assert_unavailable(response)
            assert server.http.get("/healthz").status_code == 200
            assert server.http.get("/readyz").status_code == 503
        finally:
            postgres.thaw() if fault == "freeze" else revive(postgres)
        wait_until(lambda: move().is_success)
        receipt = ok(move())["receipt"]
        assert any(data["hash"] == receipt["hash"] for _, kind, data in stream if kind == "event")
    wait_until(lambda: ada.match(match_id)["prompt"], what="the bot's move")
    assert [e["data"]["by"] for e in of_type(ada, match_id, "action")].count("player") == 1
    assert_unharmed(server, *fragile.workers)


@pytest.mark.parametrize("command", ["serve --port 0", "worker"])
@pytest.mark.parametrize("fault", ["kill", pytest.param("freeze", marks=pytest.mark.soak)])
def test_starting_without_the_database_fails_with_its_cause(fragile, fault, command):
    getattr(fragile.postgres, fault)()
    try:
        done = fragile.run(*command.split())
    finally:
        fragile.postgres.thaw() if fault == "freeze" else revive(fragile.postgres)
    assert done.returncode == 1
    assert done.stderr.startswith("turnlog: can't use the database: connection")


def test_a_server_that_freezes_holding_a_match_lets_the_others_play_on(fragile, monkeypatch):
    server = fragile.servers[0]
    match_id, (ada, bob, _) = server.table(seats=3, turn_seconds=None)
    with monkeypatch.context() as patch:
        broken = sabotaged("freeze_while_resigning")
        patch.setattr(fragile, "program", broken.pop("program"))
        patch.setattr(fragile, "env", fragile.env | broken)
        freezing = fragile.add_server()
    with ThreadPoolExecutor() as threads:
        resigning = threads.submit(ada.at(freezing).post, f"/matches/{match_id}/resign")
        try:
            wait_until((fragile.folder / "frozen").exists)
            ok(next_move(bob, match_id)())
        finally:
            freezing.thaw()
        assert resigning.result().status_code == 503
    assert of_type(ada, match_id, "seat.resigned") == []
    assert ada.at(freezing).match(match_id)["status"] == "playing"
    assert_unharmed(server, freezing)
    freezing.stop()


@pytest.mark.soak
def test_a_statement_that_waits_too_long_is_cancelled_and_is_no_outage(fragile):
    server = fragile.servers[0]
    match_id, (ada, _) = server.table(turn_seconds=None)
    move = next_move(ada, match_id)
    with connect(fragile) as locker, connect(fragile) as watcher, ThreadPoolExecutor() as threads:
        locker.execute("BEGIN")
        locker.execute("LOCK TABLE log_event IN SHARE MODE")  # A locked row is not waited for.
        moving = threads.submit(move)
        wait_until(lambda: watcher.execute(WAITING_FOR_A_LOCK).fetchone())
        wait_until(lambda: ada.match(match_id) and moving.done())
        assert_unavailable(moving.result())
        wait_until(lambda: not watcher.execute(WAITING_FOR_A_LOCK).fetchone())
    ok(move())


@pytest.mark.parametrize("count", [2, pytest.param(6, marks=pytest.mark.soak)])
def test_servers_may_all_migrate_a_new_database_at_once(site, count):
    site.servers += [Server(site) for _ in range(count)]
    with ThreadPoolExecutor(count) as threads:
        first, *others = threads.map(Server.start, site.servers)
    match_id, (ada, _) = first.table()
    assert {ada.at(other).match(match_id)["status"] for other in others} == {"playing"}
    assert_unharmed(*site.servers)
