"""Both verifiers on turnlog/2: its name, its banks and its undos."""

import json

import pytest

from events.engine import loading
from events.log import times
from events.match import undo
from events.proof import projections
from events.proof.exporting import Export
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import Playing, caught, first, insert, played, reseal, save, verdict
from tests.events.proof.test_javascript import located, node

TERMS = {"undo": True, "bank_seconds": 100}


def undoing(times_=1, slug="faraway"):
    playing = Playing(slug, terms=TERMS).start()
    for _ in range(times_):
        playing.move().do(undo.take_back, 0, playing.match.undo.last.seq)
    return playing


def pretend_undone(log, action, **changes):
    """Add an `action.undone` after all that followed from this action, and give its seq."""
    events = log["events"][action["seq"] :]
    following = next(e for e in events if not e["type"].startswith(("faraway.", "dictator.")))
    data = {key: action["data"][key] for key in ("seat", "deadline")} | {"seq": action["seq"]}
    return insert(log, following["seq"] - 1, "action.undone", **data | changes)


def actions(log):
    return [event for event in log["events"] if event["type"] == "action"]


def test_both_verifiers_and_replay_read_it_and_say_that_a_receipts_action_was_undone(tmp_path):
    playing = undoing(3).time_out().finish()
    path, receipt = save(tmp_path, playing.export()), playing.receipts[0]
    assert node(path, "--receipt", save(tmp_path, receipt, "receipt.json"))[0] == 0
    found = verdict(playing.export(), brought=[receipt])
    assert found.status == "sound" and "took it back" in found.receipts[0].text
    status, told = turnlog("replay", path)[:2]
    assert (status, told.count("takes their last move back")) == (0, 3)


def test_a_file_that_claims_the_wrong_format_is_caught(tmp_path):
    newer = undoing().finish().export() | {"format": "turnlog/1"}
    caught(newer, 1, "only turnlog/2")
    located(node(save(tmp_path, newer)), 1)
    older = played("faraway") | {"format": "turnlog/2"}
    caught(older, None, "exports this log as turnlog/1")
    assert node(save(tmp_path, older))[0] == 1


@pytest.mark.parametrize(
    "field",
    [{"undo": False}, {"bank_seconds": None}, {"bank_seconds": 0}, {"bank_seconds": 2_592_001}],
)
def test_a_default_that_is_spelt_out_or_a_bank_past_its_limit_is_caught(field):
    log = played("faraway") | {"format": "turnlog/2"}
    log["events"][0]["data"] |= field
    caught(reseal(log), 1)


def test_a_timeout_that_leaves_bank_time_unspent_is_caught():
    log = Playing(terms=TERMS).start().time_out().finish().export()
    timeout = first(log, "action", by="timeout")
    timeout["at"] = times.spell(times.parse(timeout["at"]) - 1)
    caught(reseal(log), timeout["seq"], "before its deadline")


def test_a_deadline_with_bank_time_that_was_already_spent_is_caught():
    playing = Playing(terms=TERMS).start()
    playing.now += 90_000
    log = playing.finish().export()
    later = actions(log)[2]["data"]
    later["deadline"] = times.spell(times.parse(later["deadline"]) + 30_000)
    caught(reseal(log), actions(log)[2]["seq"], "deadline")


def test_an_undo_that_no_server_allows_is_caught(tmp_path):
    log = undoing(0).finish().export()
    caught(log, pretend_undone(log, actions(log)[1]), "showed something hidden")
    log = undoing(3).finish().export()
    caught(log, pretend_undone(log, actions(log)[3]), "3 times")
    log = undoing(0).finish().export()
    caught(log, pretend_undone(log, actions(log)[0], deadline=None), "deadline")
    log = undoing(0).finish().export()
    late = actions(log)[0]["data"]["deadline"]
    caught(log, pretend_undone(log, actions(log)[0], at=late), "has run out")
    log = played("faraway")
    seq = pretend_undone(log, first(log, "action", by="player"))
    caught(log, seq, "without `undo`")
    located(node(save(tmp_path, log)), seq)


def test_an_undone_roll_is_caught_without_the_rules_too(tmp_path):
    log = undoing(0, "american-dictator").finish().export()
    seq = pretend_undone(log, first(log, "action", action={"type": "roll"}))
    caught(log, seq, "drew dice")
    located(node(save(tmp_path, log)), seq)


def test_it_is_imported_and_exported_again_in_the_same_format(api, tmp_path):
    log = undoing(2).finish().export()
    assert turnlog("import", save(tmp_path, log)).code == 0
    again = json.loads(b"".join(Export(loading.load("m1").match).pieces()))
    assert (again["format"], again["events"]) == ("turnlog/2", log["events"])
    assert projections.differences("m1") == []
