"""Notices commit with their events, and a reader that keeps its cursor gets each once."""

import json
import threading

import pytest
from django.core.management import call_command
from django.db import connection, transaction

from events.engine import loop, outbox
from events.match.access import Caller
from events.oversight import operations
from events.oversight.operations import Amendment
from tests.support.engine import act
from tests.support.people import ok

OPERATOR = Caller("operator", operator=True)


def over(after=0, most=1000):
    return outbox.read([outbox.MATCH_OVER], after, most)


def test_each_ending_has_one_notice_and_a_rebuild_adds_none(tables, clock):
    match_id, ada = tables[0]
    ada.move(match_id)
    ok(ada.post(f"/matches/{match_id}/resign"))
    assert over() == []
    clock.work()
    ranks = [Amendment(0, rank=1), Amendment(1, rank=2)]
    operations.run(operations.Amend(None, ranks, match_id=match_id, caller=OPERATOR))
    operations.void(match_id, OPERATOR)
    call_command("rebuild")
    last = ada.events(match_id)[-3:]
    assert [(n.position, n.match, n.seq, json.loads(n.data)) for n in over()] == [
        (position, match_id, event["seq"], {"hash": event["hash"], "status": status})
        for position, event, status in zip(
            (1, 2, 3), last, ("finished", "finished", "voided"), strict=True
        )
    ]
    assert [n.position for n in over(after=1, most=1)] == [2]


def test_a_commit_that_is_undone_leaves_no_notice(tables):
    with transaction.atomic():
        operations.void(tables[0][0], OPERATOR)
        transaction.set_rollback(True)
    assert over() == []


def test_a_feature_adds_its_own_topic_and_a_lost_race_writes_none(api, monkeypatch):
    match_id, (ada, bob) = api.table()
    monkeypatch.setattr(outbox, "writers", [lambda change: [("moved", change.after)]])
    first, _ = loop.submit([act(match_id, ada), act(match_id, bob)])
    notices = outbox.read(["moved"], 0)
    assert [json.loads(n.data) for n in notices] == [first.entries[0].seq - 1, first.match.seq]
    assert over() == []


@pytest.mark.full_stack
def test_a_notice_that_commits_late_is_not_passed_over(tables):
    (slow, _), (quick, _), _ = tables
    written, read = threading.Event(), threading.Event()

    def void_slowly():
        with transaction.atomic():
            operations.void(slow, OPERATOR)
            written.set()
            read.wait(30)
        connection.close()

    thread = threading.Thread(target=void_slowly)
    thread.start()
    assert written.wait(30)
    operations.void(quick, OPERATOR)
    [first] = over()
    read.set()
    thread.join()
    [second] = over(after=first.position)
    assert (first.match, second.match, second.id < first.id) == (quick, slow, True)
