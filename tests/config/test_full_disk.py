"""The database's disk fills up, or another process keeps SQLite's lock."""

import contextlib
import os
import resource
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests.faults.database import connect
from tests.support.outages import (
    all_at_once,
    assert_unavailable,
    assert_unharmed,
    next_move,
    of_type,
)
from tests.support.people import ok
from tests.support.servers import wait_until


@contextlib.contextmanager
def small_disk(folder):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=24m,mode=700", "tmpfs", folder]
    if os.geteuid() or subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("this user may not mount a small filesystem")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextlib.contextmanager
def filled(disk):
    with contextlib.suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while ballast.write(bytes(65536)):
            pass
    assert shutil.disk_usage(disk).free == 0
    yield
    (disk / "ballast").unlink()


@contextlib.contextmanager
def files_may_not_grow(server, largest):
    for pid in server.pids():
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (largest, resource.RLIM_INFINITY))
    yield
    for pid in server.pids():
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def assert_rides_out(site, full):
    """Moves get a 503 while `full()` lasts. Then they go on, and the clocks give that time back."""
    server = site.servers[0]
    tables = [server.table(seats=6, turn_seconds=600) for _ in range(4)]
    idle_id, (idler, _) = server.table(turn_seconds=600)
    moves = (next_move(player, match_id) for match_id, players in tables for player in players)
    with full():
        move = next(move for move in moves if not move().is_success)
        assert_unavailable(move())
        assert idler.match(idle_id)["status"] == "playing"
    ok(move())
    assert wait_until(lambda: of_type(idler, idle_id, "clock.renewed"))
    assert_unharmed(server, *site.workers)
    checked = site.run("rebuild", "--check")
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.one_stack
def test_sqlite_rides_out_a_limit_on_the_size_of_files(site):
    server = site.start()
    journal = Path(site.env["TURNLOG_DATA_DIR"]) / "turnlog.sqlite3-wal"
    assert_rides_out(site, lambda: files_may_not_grow(server, journal.stat().st_size))


@pytest.mark.one_stack
@pytest.mark.soak
def test_sqlite_rides_out_a_full_disk(site):
    with small_disk(Path(site.env["TURNLOG_DATA_DIR"])) as disk:
        site.start()
        assert_rides_out(site, lambda: filled(disk))


@pytest.mark.full_stack
@pytest.mark.soak
def test_postgresql_rides_out_a_full_disk(site, postgres):
    name = site.env["DATABASE_URL"].rpartition("/")[2]
    with (
        small_disk(postgres.folder / "small") as disk,
        psycopg.connect(postgres.url(), autocommit=True) as admin,
    ):
        shutil.chown(disk, postgres.folder.owner())
        site.run("migrate").check_returncode()  # Or `start` would make the database again.
        admin.execute(f"CREATE TABLESPACE small LOCATION '{disk}'")
        admin.execute(f"ALTER DATABASE {name} SET TABLESPACE small")
        try:
            site.start()
            assert_rides_out(site, lambda: filled(disk))
        finally:  # Other tests share this PostgreSQL, which must not be left a missing disk.
            (disk / "ballast").unlink(missing_ok=True)
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
            admin.execute("DROP TABLESPACE small")


@pytest.mark.one_stack
@pytest.mark.soak
def test_writes_get_a_503_while_another_process_keeps_the_lock_of_sqlite(site):
    server = site.start()
    match_id, (ada, _) = server.table()
    move = next_move(ada, match_id)
    with connect(site) as other:
        other.execute("BEGIN IMMEDIATE")
        for response in all_at_once(move, 60):
            assert_unavailable(response)
        assert ada.match(match_id)["status"] == "playing"
    wait_until(lambda: move().is_success)
    assert_unharmed(server)
