"""An erased account leaves no name and no words of that person."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from events.lobby import tables
from events.players import accounts
from tests.support.cases import dispute, promote, seated
from tests.support.people import ok, refused
from tests.support.servers import wait_until


def everything_stored():
    """Every value of every table, and on SQLite every byte of its files, in lower case."""
    found = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            found += [value for row in cursor.fetchall() for value in row]
    if connection.vendor == "sqlite":
        found += [_read(path) for path in _files()]
    binary = (bytes, memoryview)
    return b"\n".join(bytes(v) if isinstance(v, binary) else str(v).encode() for v in found).lower()


def _files():
    path = Path(connection.settings_dict["NAME"])
    return [file for file in (path, Path(f"{path}-wal")) if file.exists()]


def _read(path):
    """In another process: closing the file in this one would drop SQLite's locks on it."""
    return subprocess.run(["cat", path], capture_output=True, check=True).stdout


def test_erasing_a_player_and_an_operator_leaves_nothing_of_either(api, operator):
    match_id, (zoe, bob) = seated(api, "Zoé Quixwell", "bob")
    judge = promote(api.player("Marchbanks"))
    receipt = zoe.move(match_id)["receipt"]
    smuggled = receipt | {"match": "lives-at-fernhollow"}
    own = dispute(zoe, match_id, reason="My number is 5550199. " * 80, receipt=smuggled)
    rivals = dispute(bob, match_id, reason="ZOE\u0301 QUIXWELL peeked, and marchbanks knows.")
    ok(operator.post(f"/disputes/{own['id']}/ruling", outcome="rejected", note="No, Zoé Quixwell."))
    ok(judge.post(f"/disputes/{rivals['id']}/ruling", outcome="upheld", note="Ask at Thornfield."))
    traces = [b"quixwell", b"5550199", b"fernhollow", b"marchbanks", b"thornfield"]
    before = everything_stored()
    assert [trace for trace in traces if trace in before] == traces

    ok(zoe.request("DELETE", "/me"), 204)
    ok(judge.request("DELETE", "/me"), 204)

    after = everything_stored()
    assert [trace for trace in traces if trace in after] == []
    own, rivals = (ok(operator.get(f"/disputes/{case['id']}")) for case in (own, rivals))
    assert (own["reason"], own["player"]["name"], own["note"]) == (None, None, "No, [erased].")
    assert (rivals["reason"], rivals["note"]) == ("[erased] peeked, and [erased] knows.", None)
    assert (own["status"], rivals["status"]) == ("rejected", "upheld")
    refused(zoe.post(f"/matches/{match_id}/disputes", seq=1, reason="Me."), 401, "unauthenticated")


def test_a_stranger_cannot_strike_words_from_a_dispute_by_taking_them_as_a_name(api):
    match_id, (ada, bob) = seated(api, "ada", "rig")
    case = dispute(ada, match_id, reason="The dice were rigged.")
    for leaving in (api.player("dice"), bob):
        ok(leaving.request("DELETE", "/me"), 204)
    assert ok(ada.get(f"/disputes/{case['id']}"))["reason"] == "The dice were rigged."


@pytest.mark.parametrize("name", ["田中", "Bob"])
def test_a_name_is_struck_from_a_language_with_no_spaces(api, name):
    match_id, (ada, leaving) = seated(api, "ada", name)
    case = dispute(ada, match_id, reason=f"今{name}さんが不正をしました")
    ok(leaving.request("DELETE", "/me"), 204)
    assert ok(ada.get(f"/disputes/{case['id']}"))["reason"] == "今[erased]さんが不正をしました"


def test_a_seat_that_is_taken_during_an_erasure_is_given_up(api, monkeypatch):
    ada, bob, join = api.player(), api.player(), tables.Join
    match_id = ada.create(seats=3)["id"]
    monkeypatch.setattr(tables, "Join", lambda *a, **k: accounts.erase(bob.id) or join(*a, **k))
    refused(bob.post(f"/matches/{match_id}/join"), 401, "unauthenticated")
    assert [seat["control"] for seat in ada.match(match_id)["seats"]] == ["player", "open", "open"]


@pytest.mark.one_stack
def test_a_name_that_a_reader_kept_in_the_write_ahead_log_goes_when_it_has_finished(api):
    leaving = api.player("Quixwell")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM player").fetchall()
        ok(leaving.request("DELETE", "/me"), 204)
        assert b"quixwell" in everything_stored()
    wait_until(lambda: b"quixwell" not in everything_stored())
