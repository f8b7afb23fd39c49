"""Filing a dispute, following it and ruling on it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection

from events.disputes import complaints
from events.disputes.models import Dispute
from tests.support.cases import dispute, finished, promote
from tests.support.people import ok, refused


def rule(operator, case, **ruling):
    return operator.post(f"/disputes/{case['id']}/ruling", **ruling)


def listed(person, **query):
    return [case["id"] for case in ok(person.get("/disputes", **query))["results"]]


def test_a_player_follows_a_dispute_to_its_ruling_and_the_log_stays_as_it_was(api, operator):
    match_id, (_, bob) = api.table()
    before = bob.match(match_id)["hash"]
    case = dispute(bob, match_id, seq=4, reason="Où est ma carte ?")
    assert (case["status"], case["seq"], case["seat"], case["remedy"]) == ("open", 4, 1, None)
    assert case["player"] == {"id": bob.id, "name": bob.name}

    ok(rule(operator, case, outcome="rejected", remedy="none", note="It is in your hand."), 200)

    ruled = ok(bob.get(f"/disputes/{case['id']}"))
    assert (ruled["status"], ruled["note"]) == ("rejected", "It is in your hand.")
    assert (ruled["reason"], ruled["operator"]) == ("Où est ma carte ?", operator.id)
    assert bob.match(match_id)["hash"] == before
    refused(rule(operator, case, outcome="upheld", remedy="void"), 409, "wrong_status")
    assert bob.match(match_id)["status"] == "playing"


def test_only_a_seat_files_and_only_its_author_and_operators_read(api, operator):
    match_id, (ada, bob) = api.table()
    private, _ = api.table(visibility="private")
    body = {"seq": 1, "reason": "No."}
    refused(api.anonymous.post(f"/matches/{match_id}/disputes", **body), 401, "unauthenticated")
    refused(operator.post(f"/matches/{match_id}/disputes", **body), 403, "not_seated")
    refused(ada.post(f"/matches/{private}/disputes", **body), 404, "not_found")

    case = dispute(ada, match_id)
    assert (listed(ada), listed(bob), listed(operator)) == ([case["id"]], [], [case["id"]])
    refused(bob.get(f"/disputes/{case['id']}"), 404, "not_found")
    refused(rule(ada, case, outcome="upheld"), 403, "forbidden")
    refused(rule(operator, {"id": "nothing"}, outcome="upheld"), 404, "not_found")


def test_an_operator_with_a_seat_neither_reads_a_rivals_dispute_nor_rules(api):
    match_id, (ada, bob) = api.table()
    theirs, own = dispute(ada, match_id), dispute(promote(bob), match_id)
    assert listed(bob) == [own["id"]]
    refused(bob.get(f"/disputes/{theirs['id']}"), 404, "not_found")
    for case in (theirs, own):
        refused(rule(bob, case, outcome="rejected"), 403, "forbidden")


def test_leaving_the_table_does_not_make_an_operator_their_own_judge(operator):
    match_id = operator.create()["id"]
    case = dispute(operator, match_id)
    ok(operator.post(f"/matches/{match_id}/leave"))
    refused(rule(operator, case, outcome="upheld"), 403, "forbidden")


def test_the_list_is_paged_and_filtered(api, operator):
    match_id, (ada, _) = api.table()
    other, (cy, _) = api.table()
    cases = [dispute(ada, match_id) for _ in range(4)] + [dispute(cy, other)]
    ok(rule(operator, cases[1], outcome="upheld"))
    assert listed(operator, status="upheld") == [cases[1]["id"]]
    assert listed(operator, match=other) == [cases[4]["id"]]
    refused(operator.get("/disputes", status="closed"), 400, "invalid_request")

    page, seen = {"next": "/api/v1/disputes?status=open&limit=3"}, []
    while page["next"]:
        page = ok(api.http.get(page["next"], headers=operator.headers))
        seen += [case["id"] for case in page["results"]]
    assert sorted(seen) == sorted(case["id"] for case in cases if case is not cases[1])


def test_a_bad_dispute_names_its_field(api):
    match_id, (ada, _) = api.table()
    receipt = ada.move(match_id)["receipt"]
    for field, value in [
        ("seq", 0),
        ("seq", receipt["seq"] + 1),
        ("seq", "1"),
        ("reason", " \n"),
        ("reason", "x" * (complaints.LONGEST_TEXT + 1)),
        ("reason", "a\0b"),
        ("receipt", "I lost it"),
        ("receipt", receipt | {"hash": "f" * 5000}),
    ]:
        body = {"seq": 1, "reason": "No."} | {field: value}
        problem = refused(ada.post(f"/matches/{match_id}/disputes", **body), 400, "invalid_request")
        assert list(problem["errors"]) == [field]
    assert listed(ada) == []


def test_open_disputes_are_bounded_for_each_player_and_match(api, operator):
    match_id, (ada, bob) = api.table()
    cases = [dispute(ada, match_id) for _ in range(complaints.MOST_OPEN)]
    refused(ada.post(f"/matches/{match_id}/disputes", seq=1, reason="More."), 429, "rate_limited")
    dispute(bob, match_id)
    ok(rule(operator, cases[0], outcome="rejected"))
    assert dispute(ada, match_id)["status"] == "open"


def test_voiding_names_the_dispute_and_keeps_the_note_out_of_the_log(api, operator):
    match_id, (ada, _) = api.table()
    case = dispute(ada, match_id, reason="zebra")
    ruled = ok(rule(operator, case, outcome="upheld", remedy="void", note="giraffe"))
    last = ada.events(match_id)[-1]
    assert (last["type"], last["seq"]) == ("match.voided", ruled["remedy_seq"])
    assert last["data"] == {"operator": operator.id, "dispute": case["id"]}
    export = ada.get(f"/matches/{match_id}/export").text
    assert "match.voided" in export and "zebra" not in export and "giraffe" not in export


def test_an_amendment_keeps_what_it_leaves_out_and_a_bad_one_changes_nothing(api, clock, operator):
    match_id, (ada, bob) = finished(api, clock)
    first, second = ada.match(match_id)["result"]["standings"]
    case = dispute(bob, match_id)
    good = [{"seat": 1, "rank": 1, "score": 99}, {"seat": 0, "rank": 2}]
    upheld = {"outcome": "upheld", "remedy": "amend"}
    for field, ruling in [
        ("standings", upheld),
        ("standings", upheld | {"standings": good[:1]}),
        ("standings", upheld | {"standings": [good[0], good[0]]}),
        ("standings", upheld | {"standings": [good[0], {"seat": 0, "rank": 3}]}),
        ("standings", upheld | {"remedy": "void", "standings": good}),
        ("standings[0].sheet", upheld | {"standings": [good[0] | {"sheet": ["Bob"]}, good[1]]}),
        ("remedy", {"outcome": "rejected", "remedy": "void"}),
        ("outcome", {"outcome": "open"}),
    ]:
        problem = refused(rule(operator, case, **ruling), 400, "invalid_request")
        assert list(problem["errors"]) == [field]
    assert ada.events(match_id)[-1]["type"] == "match.scored"

    good[1]["sheet"] = first["sheet"]
    ok(rule(operator, case, **upheld, standings=good))

    assert ada.match(match_id)["result"]["standings"] == [
        first | {"rank": 2},
        second | {"rank": 1, "score": 99},
    ]
    assert ok(operator.get(f"/matches/{match_id}/audit"))["verdict"]["status"] == "sound"
    clock.wait(60)
    assert [ok(p.get(f"/players/{p.id}"))["record"]["won"] for p in (ada, bob)] == [0, 1]


def test_a_remedy_that_the_match_refuses_leaves_the_dispute_open(api, operator):
    match_id, (ada, _) = api.table()
    case = dispute(ada, match_id)
    standings = [{"seat": 0, "rank": 1}, {"seat": 1, "rank": 2}]
    answer = rule(operator, case, outcome="upheld", remedy="amend", standings=standings)
    refused(answer, 409, "wrong_status")
    assert listed(ada, status="open") == [case["id"]]


def test_a_ruling_that_is_not_stored_takes_its_remedy_with_it(api, operator, monkeypatch):
    match_id, (ada, _) = api.table()
    case = dispute(ada, match_id)

    def disk_full(*_, **__):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Dispute, "save", disk_full)
    refused(rule(operator, case, outcome="upheld", remedy="void"), 503, "unavailable")
    assert ada.match(match_id)["status"] == "playing"
    assert "match.voided" not in [event["type"] for event in ada.events(match_id)]


@pytest.mark.parametrize("remedy", ["none", "amend"])
def test_of_operators_who_rule_at_once_one_is_heard(api, clock, remedy):
    match_id, (ada, bob) = api.table()
    ok(bob.post(f"/matches/{match_id}/resign"))
    clock.work()
    case, judges = dispute(ada, match_id), [promote(api.player()) for _ in range(4)]
    standings = [{"seat": 0, "rank": 1}, {"seat": 1, "rank": 1}] if remedy == "amend" else None
    start = threading.Barrier(len(judges))

    def race(judge):
        start.wait()
        try:
            return rule(judge, case, outcome="upheld", remedy=remedy, standings=standings)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(judges)) as pool:
        statuses = [answer.status_code for answer in pool.map(race, judges)]
    assert sorted(statuses) == [200, 409, 409, 409]
    winner = judges[statuses.index(200)].id
    assert ok(ada.get(f"/disputes/{case['id']}"))["operator"] == winner
    amended = [e["data"]["operator"] for e in ada.events(match_id) if e["type"] == "match.amended"]
    assert amended == ([winner] if standings else [])
