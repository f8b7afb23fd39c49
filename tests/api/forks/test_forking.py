"""`POST /matches/{id}/forks`, and a fork's life as an ordinary match."""

import json

import pytest

from events.engine import loading
from events.forks import moments
from events.forks.models import ForkRow
from events.match import play
from events.proof import projections, stored
from events.storage import history
from events.storage.models import MatchRow, StoredEvent
from games.kit import registry
from tests.api.forks.parents import ask, end, export, fork, resigned, take_in
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import caught, save, verdict
from tests.events.proof.rows import behind_triggers
from tests.events.proof.test_javascript import located, node
from tests.support.lobby import listed
from tests.support.people import ok, play_out, refused
from tests.support.signing import signed_table


def controls(match):
    return [seat["control"] for seat in match["seats"]]


def test_a_stranger_plays_on_against_bots_and_all_is_as_in_any_match(api, clock):
    parent, _, last = resigned(api, clock, moves=1, seats=3, undo=True, bank_seconds=50)
    ada = api.player()
    answer = ask(ada, parent, at=last, entropy="c0ffee", key="once")
    made, old = ok(answer, 201), ada.match(parent)
    new = made["id"]
    assert answer.headers["Location"] == f"/api/v1/matches/{new}"
    assert made["forked_from"] == {"match": parent, "seq": last} and "forked_from" not in old
    assert (made["you"], controls(made)) == (1, ["bot", "player", "bot"])  # Seat 0 had played.
    assert (made["rated"], made["visibility"], made["host"]) == (False, "public", ada.id)
    assert (made["turn_seconds"], made["bank_seconds"], made["undo"]) == (120, 50, True)
    assert made["commitment"] != old["commitment"] and made["receipt"]["seq"] == made["seq"] == 5
    again = ok(ask(ada, parent, at=last, entropy="c0ffee", key="once"), 201)
    assert (again["id"], again["receipt"]) == (new, made["receipt"])
    refused(ask(ada, parent, at=last - 1, key="once"), 422, "idempotency_key_reused")

    opening = ada.events(new, views="true")
    assert "secret" not in opening[0]["data"] and parent in opening[0]["text"]
    assert opening[1]["data"] == {"seat": 1, "player": ada.id, "entropy": "c0ffee"}
    assert opening[-1]["view"] == made["view"] == ada.match(new, at=2)["view"]
    assert api.anonymous.match(new)["view"] == api.anonymous.match(parent, at=last)["view"]
    moved = ada.move(new)["match"]
    assert ok(ada.post(f"/matches/{new}/undo", seq=moved["can_undo"]))["view"] == made["view"]
    clock.wait(171)
    assert [e for e in ada.events(new) if e["data"].get("by") == "timeout"]

    before = ada.match(new)
    MatchRow.objects.all().delete()
    ForkRow.objects.all().delete()
    history.position.cache_clear()
    assert turnlog("rebuild").code == 0
    assert ada.match(new) == before and projections.differences(new) == []
    assert new not in listed(ada) and {new, parent} == set(listed(ada, forks="true"))
    assert listed(ada, mine="true") == listed(ada, hosted="true") == [new]

    end(new, [ada], clock)
    assert stored.verify_match(new).status == "sound"
    assert ok(ada.get(f"/players/{ada.id}"))["conduct"]["resigned"] == 0
    rematch = ok(ada.post(f"/matches/{new}/rematch"), 201)
    for field in ("forked_from", "view", "you", "seats", "rated", "bank_seconds"):
        assert rematch[field] == made[field]


def test_friends_take_the_free_seats_and_nobody_is_rated(api, clock):
    parent, (ada, bo), last = resigned(api, clock, moves=2, bank_seconds=9)
    made = fork(bo, parent, at=last, seat=1, bots=0, turn_seconds=None)
    new = made["id"]
    assert (made["status"], controls(made)) == ("open", ["open", "player"])
    assert (made["turn_seconds"], made["bank_seconds"]) == (None, None)
    assert listed(ada, joinable="true") == [] and listed(ada, joinable="true", forks="true") == [
        new
    ]
    assert ok(ada.post(f"/matches/{new}/join"))["you"] == 0
    ratings = ok(ada.get(f"/players/{ada.id}"))["ratings"]
    ada.move(new), bo.move(new)
    end(new, [ada], clock)
    assert ok(ada.get(f"/players/{ada.id}"))["ratings"] == ratings
    assert not ada.match(new)["rated"]

    filled = fork(bo, parent, at=last, bots=0)["id"]
    assert ok(bo.post(f"/matches/{filled}/start"))["status"] == "playing"
    closed = fork(bo, parent, at=last, bots=0)["id"]
    ok(bo.post(f"/matches/{closed}/cancel"))
    end(filled, [bo], clock)
    for match_id in (new, filled, closed):
        assert verdict(export(bo, match_id), keys=()).status == "sound"


@pytest.mark.one_stack
def test_what_cannot_be_forked(api, clock, operator, monkeypatch):
    parent, (ada, _), last = resigned(api, clock, moves=2)
    events = StoredEvent.objects.count()
    for field, body in [
        *(("at", {"at": at}) for at in (0, 1, 3, last + 2, last + 3, last + 4, 2**53 - 1, "5")),
        ("at", {}),
        ("seat", {"at": last, "seat": 2}),
        ("bots", {"at": last, "bots": 2}),
        ("turn_seconds", {"at": last, "turn_seconds": 0}),
        ("entropy", {"at": last, "entropy": "XYZ"}),
    ]:
        assert field in refused(ask(ada, parent, **body), 400, "invalid_request")["errors"]
    assert StoredEvent.objects.count() == events
    assert fork(ada, parent, at=last + 1)["forked_from"]["seq"] == last  # At the resignation.

    monkeypatch.setattr(moments, "LONGEST_ANCESTRY", last + 3)
    child = fork(ada, parent, at=last)
    refused(ask(ada, child["id"], at=4), 409, "wrong_status")
    end(child["id"], [ada], clock)
    assert "descend" in refused(ask(ada, child["id"], at=4), 400, "invalid_request")["detail"]
    ok(operator.post(f"/matches/{parent}/void"))
    refused(ask(ada, parent, at=last), 409, "wrong_status")
    assert stored.verify_match(child["id"]).status == "sound"


@pytest.mark.one_stack
def test_the_last_action_leaves_nothing_to_play_and_the_ancestry_counts_toward_the_length(
    api, clock, monkeypatch
):
    parent, [ada] = api.table(game="american-dictator", bots=1, options={"max_rounds": 1})
    last = play_out(parent, [ada], idle=clock.work)["seq"]
    assert "ended" in refused(ask(ada, parent, at=last - 2), 400, "invalid_request")["detail"]
    made = fork(ada, parent, at=4)
    monkeypatch.setattr(play, "MAX_EVENTS", made["forked_from"]["seq"] + made["seq"] + 1)
    ada.move(made["id"])
    assert loading.load(made["id"]).match.ending == "length_limit"


@pytest.mark.one_stack
def test_bots_take_the_seats_that_are_out_first(api, clock, monkeypatch):
    parent, [ada, *_], last = resigned(api, clock, moves=1, seats=4)
    assert controls(fork(ada, parent, at=last, seat=3, bots=1)) == ["open", "open", "bot", "player"]
    monkeypatch.setattr(type(registry.find("faraway")), "elimination_order", lambda *_: [0])
    assert controls(fork(ada, parent, at=last, seat=3, bots=1)) == ["bot", "open", "open", "player"]


@pytest.mark.one_stack
def test_a_private_parent_shows_nothing_past_the_moment_that_was_shared(api, clock):
    parent, (ada, bo), _ = resigned(api, clock, moves=4, visibility="private")
    ok(ada.post(f"/matches/{parent}/chat", text="between us"))
    invite, guest, friend = ada.match(parent)["invite"], api.player(), api.player()
    refused(ask(guest, parent, at=9), 404, "not_found")
    problem = refused(ask(guest, parent, invite, at=9, visibility="public"), 400, "invalid_request")
    assert "visibility" in problem["errors"]
    made = fork(guest, parent, invite, at=9, bots=0)
    assert made["visibility"] == "private" and made["invite"] != invite
    refused(friend.get(f"/matches/{made['id']}"), 404, "not_found")
    assert listed(friend, forks="true") == []
    ok(friend.post(f"/matches/{made['id']}/join", invite=made["invite"]))
    refused(friend.get(f"/matches/{parent}", invite=made["invite"]), 404, "not_found")
    end(made["id"], [guest], clock)
    log = export(friend, made["id"])
    shared = export(ada, parent)["events"][: made["forked_from"]["seq"]]
    assert log["ancestry"] == [{"events": shared}]
    assert not any(word in json.dumps(log) for word in (invite, ada.name, bo.name, "between us"))


@pytest.mark.one_stack
def test_forks_count_against_a_budget_of_events_but_a_repeat_passes(api, clock, settings):
    parent, (ada, bo), last = resigned(api, clock, moves=1)
    hour = 3_600_000
    budgets = {"FORK_EVENTS": (2 * last, hour), "FORK_EVENTS_PER_ADDRESS": (3 * last, hour)}
    settings.RATES, settings.RATE_LIMITS = settings.RATES | budgets, True
    first, second = fork(ada, parent, at=last), fork(ada, parent, at=last, key="k")
    answer = ask(ada, parent, at=last)
    assert "You have forked" in refused(answer, 429, "rate_limited")["detail"]
    assert int(answer.headers["Retry-After"]) > 0
    assert fork(ada, parent, at=last, key="k")["id"] == second["id"]
    end(first["id"], [ada], clock)
    refused(ada.post(f"/matches/{first['id']}/rematch"), 429, "rate_limited")
    fork(bo, parent, at=last)
    assert "address" in refused(ask(bo, parent, at=last), 429, "rate_limited")["detail"]


def test_a_parents_signatures_go_with_the_fork_and_the_forker_signs_too(api, clock, tmp_path):
    parent, (ada, bo) = signed_table(api)
    at = ada.move(parent)["match"]["seq"]
    bo.move(parent), bo.resign(parent), clock.work()
    new = fork(bo, parent, at=at, entropy=bo.key.public)["id"]
    bo.move(new), bo.resign(new), clock.work()
    log = export(bo, new)
    [(seq, signature)] = log["ancestry"][0]["signatures"].items()
    assert export(bo, parent)["signatures"][seq] == signature and len(log["signatures"]) == 2
    path = save(tmp_path, log)
    assert turnlog("verify", path, "--signed", "1").code == node(path, "--signed", "1")[0] == 0

    def in_bulk(person, **query):
        return [json.loads(line) for line in person.get("/exports", **query).text.splitlines()]

    assert [len(in_bulk(person)) for person in (api.anonymous, ada, bo)] == [1, 1, 2]
    assert in_bulk(ada, forks="true")[1]["ancestry"] == log["ancestry"]

    for table in ("log_event", "log_signature", "listing", "projected_match", "projected_fork"):
        behind_triggers(f"DELETE FROM {table}")  # A server that has neither match.
    take_in(log | {"ancestry": [{"events": log["ancestry"][0]["events"]}]})
    assert export(bo, new, invite=take_in(log)[1])["ancestry"] == log["ancestry"]
    log["ancestry"][0]["signatures"][seq] = next(iter(log["signatures"].values()))
    caught(log, 1, f"event {seq} of ancestor 1: its signature is wrong", keys=())
    located(node(save(tmp_path, log)), 1)


@pytest.mark.one_stack
def test_a_fork_on_an_uploaded_edition_keeps_its_options_and_is_audited(api, clock, operator):
    game = registry.find("american-dictator")
    edition = registry.default_edition(game).document | {"name": {"en": "House rules"}}
    digest = ok(operator.request("POST", f"/editions?game={game.slug}", json=edition))["digest"]
    terms = {"game": game.slug, "edition": digest, "turn_seconds": None}
    parent, (ada, _), last = resigned(api, clock, moves=6, **terms)
    made, then = fork(ada, parent, at=last, turn_seconds=60), ada.match(parent, at=last)
    new = made["id"]
    assert (made["edition"], made["options"]) == (digest, then["options"])
    ada.move(new)
    end(new, [ada], clock)
    audit, cash = ok(operator.get(f"/matches/{new}/audit")), history.blank(new).table.ledger.cash
    assert audit["verdict"]["status"] == verdict(export(ada, new), keys=()).status == "sound"
    assert [ledger["lines"][0]["balance"] for ledger in audit["ledgers"]] == cash
    scores = [standing.score for standing in game.score(history.replay(parent, last).table)]
    assert ok(ada.get(f"/matches/{new}/timeline"))["results"][0]["scores"] == scores
