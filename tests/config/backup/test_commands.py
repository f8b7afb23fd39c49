"""What `backup` and `restore` refuse, and that a refusal loses nothing."""

import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection

from config.backup import archive, move
from events.players.models import Player
from events.storage.models import StoredEvent
from tests.support.site import Site

KEY = "ab" * 32


def run(*arguments):
    call_command(*map(str, arguments))


@pytest.fixture
def here(api, settings, tmp_path, monkeypatch):
    """This process as an installation with a match in it, backed up to `file`."""
    settings.DATA_DIR = tmp_path / "data"
    monkeypatch.chdir(tmp_path)
    api.table()
    run("backup", "file")
    return api


def with_database(path, change):
    """A backup that is whole, of a database that is not."""
    (folder := path.parent / "unpacked").mkdir()
    with path.open("rb") as file:
        manifest = archive.unpack(file, folder)
    change(folder / archive.DATABASE_FILES[manifest.database], manifest)
    with path.open("wb") as out:
        files = {file.name: file for file in folder.iterdir()}
        archive.write(out, manifest.database, manifest.migrations, files)


def test_a_backup_overwrites_nothing_unasked(here, tmp_path):
    first = (tmp_path / "file").read_bytes()
    for arguments, cause in {
        ("file",): "add --replace",
        ("data", "--replace"): "is not a file",
        ("nowhere/file",): "no folder",
        ("data/signing.key", "--replace"): "a name that the server uses",
    }.items():
        with pytest.raises(CommandError, match=cause):
            run("backup", *arguments)
    assert (tmp_path / "file").read_bytes() == first
    run("backup", "file", "--replace")
    assert (tmp_path / "file").read_bytes() != first
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "file"]


def test_a_backup_says_where_its_keys_came_from(here, tmp_path, monkeypatch, capsys):
    (tmp_path / "data/signing.key").unlink()
    run("backup", "keyless")
    assert "NO signing key" in capsys.readouterr().out
    monkeypatch.setenv("TURNLOG_SIGNING_KEY", KEY)
    run("backup", "keyed")
    assert "the key that TURNLOG_SIGNING_KEY gives" in capsys.readouterr().out
    with zipfile.ZipFile("keyed") as keyed:
        assert keyed.read("signing.key").decode().strip() == KEY


def test_a_later_releases_backup_is_refused(here, tmp_path):
    with_database(tmp_path / "file", lambda _, manifest: manifest.migrations.append("api.9999_x"))
    with pytest.raises(CommandError, match=r"needs Turnlog .* or a later release"):
        run("restore", "file", "--replace")


def test_a_database_that_breaks_off_replaces_nothing(here, tmp_path):
    lost = 8192 if connection.vendor == "sqlite" else 300  # Two pages, or the dump's last rows.
    with_database(tmp_path / "file", lambda path, _: path.write_bytes(path.read_bytes()[:-lost]))
    here.player()
    with pytest.raises(CommandError, match=r"(?i)nothing was (restored|changed)"):
        run("restore", "file", "--replace")
    assert Player.objects.count() == 3


def test_data_is_replaced_only_when_asked(site, tmp_path):
    site.run("operator", "ada")
    key = tmp_path / "data/signing.key"
    key.parent.mkdir(exist_ok=True)
    key.write_text(KEY)
    piped = site.run("backup", "-", text=False).stdout
    key.write_text("cd" * 32)
    if not site.postgres:
        (tmp_path / "data/turnlog.sqlite3").write_text("what a failing disk left")

    refused = site.run("restore", "-", input=piped, text=False)
    assert (refused.returncode, b"holds data: add --replace" in refused.stderr) == (1, True)
    site.env["TURNLOG_SIGNING_KEY"] = "ef" * 32
    done = site.run("restore", "-", "--replace", input=piped, text=False)
    assert b"Restored 1 player and 0 matches" in done.stdout, done.stderr
    assert b"TURNLOG_SIGNING_KEY is set to another key" in done.stdout
    assert key.read_text().strip() == KEY
    (kept,) = key.parent.glob("replaced-*")
    assert (kept / "signing.key").read_text() == "cd" * 32
    assert site.postgres or (kept / "turnlog.sqlite3").read_text() == "what a failing disk left"


@pytest.mark.full_stack
def test_a_restore_keeps_the_log_guarded_and_leaves_other_tables_alone(here):
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE shop AS SELECT 1 AS stock")
        here.player()
        run("restore", "file", "--replace")
        cursor.execute("DROP TABLE shop")
    assert Player.objects.count() == 2
    with pytest.raises(IntegrityError, match="append-only"):
        StoredEvent.objects.update(body="")


@pytest.mark.full_stack
def test_an_earlier_schema_is_migrated_on_its_way_to_postgresql(here, tmp_path):
    (tmp_path / "old/data").mkdir(parents=True)
    with Site(tmp_path / "old") as old:
        assert old.run("migrate", "events").returncode == 0  # And not yet the accounts' tables.
        assert old.run("backup", "old.zip").returncode == 0
    run("restore", "old/old.zip", "--replace")
    assert (Player.objects.count(), StoredEvent.objects.count()) == (0, 0)
    with pytest.raises(IntegrityError, match="append-only"):
        StoredEvent.objects.update(body="")


@pytest.mark.full_stack
def test_a_move_that_fails_half_way_changes_nothing(here, tmp_path):
    with closing(sqlite3.connect(tmp_path / "partial")) as partial:
        partial.execute("CREATE TABLE other (id)")
    with pytest.raises(CommandError, match="nothing was restored: can't copy"):
        move.copy_into_postgresql(tmp_path / "partial")
    assert Player.objects.count() == 2


@pytest.mark.full_stack
def test_a_postgresql_backup_needs_postgresql(here, tmp_path):
    (tmp_path / "embedded").mkdir()
    with Site(tmp_path / "embedded") as embedded:
        assert "set DATABASE_URL" in embedded.run("restore", tmp_path / "file").stderr


@pytest.mark.full_stack
def test_a_missing_program_is_named(here, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CommandError, match="pg_dump is not on the PATH"):
        run("backup", "other")
