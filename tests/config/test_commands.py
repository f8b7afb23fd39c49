"""The `turnlog` command as it is typed: its help, its errors and `simulate`."""

import json

import pytest

from tests.support.site import ROOT, Site


@pytest.fixture
def turnlog(tmp_path):
    def run(*arguments, **settings):
        return Site(tmp_path, **settings).run(*arguments)

    return run


def test_help_lists_the_commands_and_writes_nothing(turnlog, tmp_path):
    listed = turnlog().stdout
    for name in ("serve", "worker", "rebuild", "export", "simulate", "verify", "operator"):
        assert f"\n  {name} " in listed
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["serve"], {"DATABASE_URL": "mysql://somewhere/db"}, "DATABASE_URL must look like"),
        (["serve"], {"REDIS_URL": "redis://127.0.0.1:1"}, "REDIS_URL needs DATABASE_URL"),
        (["serve"], {"TURNLOG_THREADS": "many"}, "TURNLOG_THREADS must be a whole number"),
        (["serve", "--port", "0"], {"TURNLOG_SIGNING_KEY": "abc"}, "64 hex digits"),
        (["serve", "--workers", "2"], {}, "needs DATABASE_URL and REDIS_URL"),
        (["worker"], {}, "needs DATABASE_URL and REDIS_URL"),
        (["export", "x"], {}, "there is no database at"),
        (["migrate"], {}, "can't use the database"),
        (["simulate", "chess"], {}, "no game 'chess'"),
        (["simulate", "faraway", "--rules-version", "9"], {}, "version 9 of the rules of faraway"),
        (["simulate", "faraway", "--seats", "9"], {}, "2 to 6 seats"),
        (["simulate", "faraway", "--options", '{"hard": true}'], {}, "unknown field `hard`"),
        (["simulate", "faraway", "--edition", "none.json"], {}, "none.json: can't be read"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(turnlog, arguments, settings, cause):
    ran = turnlog(*arguments, **settings)
    assert ran.returncode == 1
    [line] = ran.stderr.splitlines()
    assert cause in line


def test_simulate_needs_no_database_and_is_the_same_for_a_seed(turnlog, tmp_path):
    edition = ROOT / "games/american_dictator/editions/house.json"
    arguments = "simulate", "american-dictator", "--matches", "3", "--seats", "2"
    first, again = (
        json.loads(turnlog(*arguments, "--json", *more).stdout) | {"actions_per_second": 0}
        for more in ((), ("--edition", edition))
    )
    assert first == again
    assert sum(first["wins_by_turn_order"]) == sum(first["endings"].values()) == 3
    printed = turnlog(*arguments).stdout
    for heading in (
        "Length",
        "Endings",
        "Wins by seat",
        "Wins by turn order",
        "Actions per second",
    ):
        assert heading in printed
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("source", "cause"), [("def (", "SyntaxError"), ("game = 1", "instance")])
def test_a_broken_game_package_stops_the_server_by_name(turnlog, tmp_path, source, cause):
    (tmp_path / "broken.py").write_text(source)
    (described := tmp_path / "broken-1.dist-info").mkdir()
    (described / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (described / "entry_points.txt").write_text("[turnlog.games]\nbroken = broken:game\n")
    ran = turnlog("serve", "--port", "0", PYTHONPATH=str(tmp_path))
    assert ran.returncode == 1
    assert "'broken' (broken:game)" in ran.stderr
    assert cause in ran.stderr
