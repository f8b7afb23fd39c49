"""Backups with client programs of another version than the server's, or through a pooler."""

import os
import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.full_stack


@pytest.fixture
def used(site):
    assert site.run("operator", "ada").returncode == 0
    return site


def with_programs(site, folder):
    site.env["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


def test_a_setting_that_only_a_later_server_knows_is_left_out(used, tmp_path):
    """From version 17, `pg_restore` opens its script with `SET transaction_timeout`."""
    (tmp_path / "pg_restore").write_text(
        '#!/bin/sh\n[ "$1" = --list ] || echo "SET a_later_timeout = 0;"\n'
        f'exec {shutil.which("pg_restore")} "$@"\n'
    )
    (tmp_path / "pg_restore").chmod(0o755)
    with_programs(used, tmp_path)
    assert used.run("backup", "backup.zip").returncode == 0
    restored = used.run("restore", "backup.zip", "--replace")
    assert restored.stdout.startswith("Restored 1 player"), restored.stderr


@pytest.mark.soak
def test_a_later_postgresqls_dump_restores_with_its_programs_and_is_refused_without(used):
    later = os.environ.get("LATER_POSTGRESQL_BIN", "")
    if not Path(later, "pg_dump").exists():
        pytest.skip("LATER_POSTGRESQL_BIN names no folder with PostgreSQL 17's programs, or later")
    with_programs(used, later)
    assert used.run("backup", "backup.zip").returncode == 0
    restored = used.run("restore", "backup.zip", "--replace")
    assert restored.stdout.startswith("Restored 1 player"), restored.stderr
    with_programs(used, used.postgres.bin)
    for option in ("--check", "--replace"):
        refusal = used.run("restore", "backup.zip", option)
        assert (refusal.returncode, "a newer pg_restore" in refusal.stderr) == (1, True)


def test_a_url_that_names_a_pooler_is_refused(used):
    used.env["DATABASE_URL"] += "?pgbouncer=true"
    refusal = used.run("backup", "backup.zip")
    assert (refusal.returncode, "PostgreSQL itself" in refusal.stderr) == (1, True)
    assert not (used.folder / "backup.zip").exists()
