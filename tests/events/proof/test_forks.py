"""A fork's export: its descent is checked, here and by verify.mjs, and survives an import."""

import json
from functools import cache

import pytest

from events.audit import reading
from events.engine import loading
from events.match import positions
from events.proof import descent, importing, stored
from events.proof.exporting import Export
from events.storage import history, outlines
from events.storage.models import AncestorEvent, MatchRow
from tests.api.forks.parents import end, export, fork, take_in
from tests.events.proof.commands import turnlog
from tests.events.proof.forks import Forked, moved, relink
from tests.events.proof.logs import (
    GAMES,
    KEY,
    Playing,
    caught,
    first,
    insert,
    reseal,
    save,
    verdict,
)
from tests.events.proof.rows import behind_triggers
from tests.events.proof.test_javascript import located, node
from tests.support.people import ok, refused


@cache
def _grandchild(slug):
    child = Forked(moved(Playing(slug, players=3).start(), 9))
    return json.dumps(Forked(moved(child, 4), "f2").finish().export())


def grandchild(slug="faraway"):
    return json.loads(_grandchild(slug))


@pytest.mark.parametrize("slug", GAMES)
def test_a_fork_of_a_fork_is_sound_and_replays_from_its_file_alone(slug, tmp_path):
    log = grandchild(slug)
    found, path = verdict(log), save(tmp_path, log)
    assert (found.status, log["format"]) == ("sound", "turnlog/2")
    assert "fork of match f1" in found.notes[0]
    code, said = node(path, "--key", KEY)
    assert code == 0 and "fork of match f1" in said
    assert "of match f1" in turnlog("replay", path).out
    shown = json.loads(turnlog("replay", path, "--json").out)
    assert shown["result"]["standings"] == log["events"][-1]["data"]["standings"]
    caught(log | {"format": "turnlog/1"}, 1, "only turnlog/2")


def stack_the_deck(log):
    first(log["ancestry"][0], "faraway.decks_shuffled")["data"]["regions"].reverse()


def play_another_card(log):
    first(log["ancestry"][0], "action")["data"]["action"]["card"] += 1


def created(log):
    return log["events"][0]["data"]


def parents(log):
    return log["ancestry"][-1]["events"]


FORGERIES = {  # What is done, how it is sealed again, what we say, whether it shows with no rules.
    "a changed event": (play_another_card, reseal, "ancestor 1", True),
    "a stacked deck": (stack_the_deck, relink, "dice give", True),
    "a move that was not possible": (play_another_card, relink, "ancestor 1", False),
    "no ancestry": (lambda log: log.pop("ancestry"), reseal, "missing", True),
    "an ancestry of another type": (lambda log: log.update(ancestry=7), reseal, "missing", True),
    "no events": (lambda log: log["ancestry"][0].clear(), reseal, "no list of events", True),
    "no first ancestor": (lambda log: log["ancestry"].pop(0), reseal, "forked_from", True),
    "no last ancestor": (lambda log: log["ancestry"].pop(), reseal, "forked_from", True),
    "another order": (lambda log: log["ancestry"].reverse(), reseal, "forked_from", True),
    "another moment": (lambda log: created(log)["forked_from"].update(seq=9), reseal, "end", True),
    "another parent": (lambda log: created(log)["forked_from"].update(match="x"), reseal, "", True),
    "other options": (lambda log: created(log)["options"].update(x=1), reseal, "options", True),
    "fewer seats": (lambda log: created(log).update(seats=2), reseal, "seats", True),
    "half an action": (lambda log: parents(log).pop(), relink, "cut off", False),
    "before the start": (
        lambda log: parents(log).__delitem__(slice(2, None)),
        relink,
        "neither",
        True,
    ),
    "a signature": (
        lambda log: log["ancestry"][0].update(signatures={"9": "00"}),
        reseal,
        "sign",
        True,
    ),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forged_starting_position_is_caught(name, tmp_path):
    forge, seal, words, needs_no_rules = FORGERIES[name]
    log = grandchild()
    forge(log)
    caught(seal(log), 1, words)
    path = save(tmp_path, log)
    assert turnlog("replay", path).code in (0, 2)
    if needs_no_rules:
        located(node(path), 1)


def test_another_legal_position_needs_the_servers_key():
    log, other = grandchild(), Forked(moved(Playing(players=3, seed=1).start(), 9))
    log["ancestry"] = other.export()["ancestry"]
    caught(log, 1, "was changed")


def test_what_no_server_writes_in_a_fork(monkeypatch):
    log = grandchild()
    shuffle = first(log["ancestry"][0], "faraway.decks_shuffled")
    caught(log, insert(log, 5, shuffle["type"], **shuffle["data"]), "no action called for it")
    log = grandchild()
    log["events"][1]["data"]["seat"] = 3
    caught(reseal(log), 2, "there is no")
    log = grandchild()
    log["events"][1:3] = log["events"][2:0:-1]
    caught(reseal(log), 2, "bots take free seats")
    assert positions.LONGEST_ANCESTRY == 100_000
    monkeypatch.setattr(descent, "LONGEST_ANCESTRY", 20)
    caught(grandchild(), 1, "ancestry passes")


def test_with_no_rules_the_links_are_still_checked():
    log = grandchild()
    for each in (*log["ancestry"], log):
        created(each)["game"] = "unknown"
    assert verdict(relink(log)).status == "rules_unchecked"
    parents(log).pop()
    caught(log, 1)


def test_a_server_that_lacks_the_parents_imports_serves_and_forks_it(api, clock, operator):
    log, ada = grandchild("american-dictator"), api.player()
    history.position.cache_clear()
    match_id, invite = take_in(log)
    assert take_in(log) == (match_id, invite)
    refused(ada.get("/matches/f1", invite=invite), 404, "not_found")
    assert list(stored.match_ids()) == [match_id]
    again = export(ada, match_id, invite=invite)
    assert (again["ancestry"], again["events"]) == (log["ancestry"], log["events"])

    match = loading.load(match_id).match
    assert [ledger.balance for ledger in reading.read(match).ledgers] == match.table.ledger.cash

    made = fork(ada, match_id, invite, at=5)
    assert made["view"] == ada.match(match_id, invite=invite, at=5, **{"as": made["you"]})["view"]
    end(made["id"], [ada], clock)
    assert verdict(export(ada, made["id"]), keys=()).status == "sound"
    assert turnlog("verify", "--all").code == turnlog("rebuild", "--check").code == 0

    match_before = loading.load(made["id"]).match
    before = stored.fingerprint(made["id"])
    AncestorEvent.objects.filter(seq=3).update(body="{}")
    assert stored.fingerprint(made["id"]) != before
    assert "event 3 of ancestor 1" in stored.verify_match(made["id"]).text
    behind_triggers('DELETE FROM log_event WHERE "match" = %s', match_id)
    assert "descends from is missing" in stored.verify_match(made["id"]).text
    MatchRow.objects.all().delete()
    history.position.cache_clear()
    ok(operator.post(f"/matches/{made['id']}/void"))
    voided = outlines.read(made["id"], history.last_seq(made["id"]))
    assert (voided.status, voided.forked_from.match) == ("voided", match_id)
    caught(json.loads(b"".join(Export(match_before).pieces())), 1, "is missing", keys=())


@pytest.mark.one_stack
def test_an_import_uses_a_parent_that_is_here_and_refuses_to_pass_for_another(api):
    parent = moved(Playing(players=3).start(), 9)
    child = Forked(parent).finish().export()
    take_in(parent.finish().export())
    take_in(child)
    assert not AncestorEvent.objects.exists() and stored.verify_match("f1").status == "sound"
    stranger = Forked(moved(Playing(players=3, seed=1).start(), 9), "f2").finish().export()
    with pytest.raises(importing.Conflict, match="another log of match m1"):
        take_in(stranger)
