"""A verdict is kept while its log stays the same, and no longer."""

import pytest
from django.db import connection

from events.audit import findings
from events.proof import stored
from events.storage import triggers
from tests.support.cases import rewrite
from tests.support.people import ok


@pytest.fixture
def verified(monkeypatch):
    """The id of each match that is verified."""
    calls, verify = [], stored.verify_match
    monkeypatch.setattr(
        stored, "verify_match", lambda id_, *how: calls.append(id_) or verify(id_, *how)
    )
    return calls


@pytest.fixture
def inspected(api, operator):
    def start():
        match_id, players = api.table()
        ok(operator.post(f"/matches/{match_id}/inspect"))
        return match_id, players[0]

    return start


@pytest.fixture
def status(operator):
    return lambda match_id: ok(operator.get(f"/matches/{match_id}/audit"))["verdict"]["status"]


def tamper(statement):
    table = "log_edition" if "log_edition" in statement else "log_event"
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
            for (name,) in cursor.fetchall():
                cursor.execute(f"DROP TRIGGER {name}")
            cursor.execute(statement)
            triggers.install(connection)
        else:
            cursor.execute(f"ALTER TABLE {table} DISABLE TRIGGER USER")
            cursor.execute(statement)
            cursor.execute(f"ALTER TABLE {table} ENABLE TRIGGER USER")


def test_a_log_is_verified_once_for_each_head(inspected, status, verified):
    match_id, ada = inspected()
    assert [status(match_id), status(match_id), len(verified)] == ["sound", "sound", 1]
    ada.move(match_id)
    assert [status(match_id), status(match_id), len(verified)] == ["sound", "sound", 2]


@pytest.mark.parametrize(
    "statement",
    [
        'UPDATE log_event SET body = replace(body, \'"at":"2\', \'"at":"3\') WHERE seq = 2',
        "UPDATE log_event SET hash = (SELECT hash FROM log_event WHERE seq = 1) WHERE seq = 2",
        "DELETE FROM log_event WHERE seq = 2",
        'UPDATE log_edition SET document = replace(document, \'"name":"\', \'"name":"x\')',
    ],
    ids=["body", "hash", "row", "edition"],
)
def test_a_change_under_the_same_head_shows_at_once(inspected, status, statement):
    match_id, _ = inspected()
    assert status(match_id) == "sound"
    tamper(statement)
    assert status(match_id) == "unsound"


@pytest.mark.one_stack
def test_a_verdict_on_rows_that_changed_meanwhile_is_not_kept(inspected, status, monkeypatch):
    match_id, _ = inspected()
    verify = stored.verify_match

    def flip():
        rewrite(match_id, 1, lambda data: data.update(commitment=data["commitment"][::-1]))

    with monkeypatch.context() as patch:
        patch.setattr(stored, "verify_match", lambda *given: flip() or verify(*given))
        assert status(match_id) == "unsound"
    flip()
    assert status(match_id) == "sound"


@pytest.mark.one_stack
def test_the_match_that_was_read_longest_ago_makes_room(inspected, status, verified, monkeypatch):
    (first, ada), (second, _), (third, _) = inspected(), inspected(), inspected()
    monkeypatch.setattr(findings, "MOST_EVENTS_KEPT", 2 * ada.match(first)["seq"])
    for match_id in (first, second, first, third, first, second):
        status(match_id)
    assert verified == [first, second, third, second]
