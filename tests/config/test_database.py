"""Starting on a database that Turnlog can't use."""

import sqlite3

import psycopg
import pytest
from django.core.management import CommandError

from config import database
from events.players import lookalikes, names, searching
from tests.support.people import ok, refused


def refusal(site, *command):
    done = site.run(*command or ("serve", "--port", 0))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CommandError, match=r"needs 3\.35 or later"):
        database.sqlite_file()


@pytest.mark.one_stack
def test_a_file_that_is_no_database_is_named(site):
    (site.folder / "data").mkdir()
    (site.folder / "data/turnlog.sqlite3").write_text("Not a database. " * 100)
    assert "file is not a database" in refusal(site)


@pytest.mark.full_stack
def test_a_user_who_may_not_create_tables_is_told_so(site, postgres):
    postgres.sql("CREATE ROLE visitor LOGIN")
    with psycopg.connect(site.env["DATABASE_URL"]) as owner:
        owner.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    site.env["DATABASE_URL"] = site.env["DATABASE_URL"].replace("turnlog@", "visitor@")
    line = refusal(site)
    assert "permission denied for schema public" in line and "should own" in line


@pytest.fixture
def latin1(site, postgres, request):
    name = f"latin1_{request.function.__name__[-20:]}"
    postgres.sql(f"CREATE DATABASE {name} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    return postgres.url(name)


@pytest.mark.full_stack
def test_a_new_database_that_is_not_utf8_is_refused(site, latin1):
    site.env["DATABASE_URL"] = latin1
    assert "encoding is LATIN1" in refusal(site)


@pytest.mark.parametrize("encoding", ["latin-1", "iso8859-15", "cp1252", "cp1251"])
def test_all_that_is_stored_of_a_name_fits_an_encoding_that_held_it(encoding):
    def fits(text):
        return text.encode(encoding, "ignore").decode(encoding) == text

    letters = bytes(range(0xA0, 0x100)).decode(encoding, "ignore")
    held = [name for letter in letters if fits(names.key(name := f"a{letter}"))]
    assert len(held) > 60
    for name in held:
        assert all(map(fits, [searching.plain(name), *lookalikes.forms(name).values()])), name


@pytest.mark.soak
@pytest.mark.full_stack
def test_a_latin1_database_in_use_upgrades_and_can_move_to_utf8(site, latin1):
    utf8, site.env["DATABASE_URL"] = site.env["DATABASE_URL"], latin1
    assert site.run("migrate", "events", "0002").returncode == 0  # The tables of 1.0.0.
    with psycopg.connect(latin1) as before:
        before.execute(
            "INSERT INTO player VALUES ('old', 'Søren Noël', 'søren noël', NULL, false, 0)"
        )
    server = site.add_server()
    assert "encoding is LATIN1" in server.output()
    refused(server.anonymous.post("/players", name="Søren Noë1"), 409, "name_taken")
    zoe = server.player("Zoé")
    assert site.run("backup", "backup.zip").returncode == 0
    server.stop()
    site.env["DATABASE_URL"] = utf8
    assert site.run("restore", "backup.zip").returncode == 0
    server = site.add_server()
    assert ok(zoe.at(server).get("/me"))["name"] == "Zoé"
    assert server.player("李").name == "李"
