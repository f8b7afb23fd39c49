import json

import pytest

from events.engine import loading
from events.match import oversight
from events.proof import projections
from events.ratings import conduct, rating
from events.ratings.models import ResultRow
from events.storage.models import ListingRow, SeatRow, StoredEvent
from games.kit import Standing
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import GAMES, KEY, RECORDED, Playing, insert, played, reseal, save
from tests.support.people import ok, refused


def address(ran):
    """The path that the command says to read."""
    assert ran.code == 0, ran.err
    *_, for_programs, for_people = ran.out.splitlines()
    path = for_programs.removeprefix("Read it at /api/v1")
    assert for_people == f"Open it at http://127.0.0.1:8000/#{path}"
    return path


@pytest.mark.parametrize("slug", GAMES)
def test_a_recorded_export_verifies_and_imports_for_ever(api, slug):
    """These files are what a release wrote. If this fails, mend the code, never the files."""
    path = RECORDED / f"{slug}.json"
    log = json.loads(path.read_bytes())
    match_id = log["receipt"]["match"]
    assert turnlog("verify", path).code == 0

    link = address(turnlog("import", path))
    match = ok(api.anonymous.get(link))
    assert (match["id"], match["hash"]) == (match_id, log["receipt"]["hash"])
    assert match["result"]["standings"] == log["events"][-1]["data"]["standings"]
    refused(api.anonymous.get(f"/matches/{match_id}"), 404, "not_found")
    assert ok(api.anonymous.get("/matches"))["results"] == []

    again = ok(api.anonymous.get(link.replace("?", "/export?")))
    assert (again["events"], again["edition"]) == (log["events"], log["edition"])
    assert projections.differences(match_id) == []
    assert turnlog("verify", "--all").out == "Verified 1 match: 1 sound.\n"


def test_an_import_is_unrated_though_its_players_are_known_here(api, tmp_path):
    log = Playing().start().finish().export()
    for event in log["events"][1:3]:
        event["data"]["player"] = api.player().id
    address(turnlog("import", save(tmp_path, reseal(log))))
    loading.restore("m1")
    rating.catch_up()
    assert not ResultRow.objects.exists()
    known = SeatRow.objects.values_list("player", flat=True)
    assert {conduct.of_player(player) for player in known} == {(0, 0, 0)}


def test_what_is_not_sound_is_not_imported(api, tmp_path):
    log = played("faraway")
    assert turnlog("import", save(tmp_path, log), "--key", "0" * 64).code == 1
    log["events"][-1]["data"]["standings"][0]["score"] += 1
    code, _, err = turnlog("import", save(tmp_path, reseal(log)), "--key", KEY)
    assert code == 1 and f"not imported. Unsound at event {len(log['events'])}" in err
    log["events"][0]["data"]["game"] = "chess"
    assert turnlog("import", save(tmp_path, reseal(log))).code == 2
    assert turnlog("import", tmp_path).code == 2
    assert not StoredEvent.objects.exists() and not ListingRow.objects.exists()


def test_the_same_log_is_harmless_a_longer_one_extends_and_another_is_refused(api, tmp_path):
    playing = Playing().start().finish()
    scored = save(tmp_path, playing.export(), "scored.json")
    tie = [Standing(seat, 1, 7, None) for seat in (0, 1)]
    amended = save(tmp_path, playing.do(oversight.amend, "op", None, tie).export(), "amended.json")
    link = address(turnlog("import", scored))
    for path, words in ((scored, "already here"), (amended, "Added 1"), (scored, "already here")):
        ran = turnlog("import", path)
        assert address(ran) == link and words in ran.out

    other = Playing().start().time_out().finish().export()
    code, _, err = turnlog("import", save(tmp_path, other))
    assert code == 1 and "differ from event 9" in err
    assert [s["score"] for s in ok(api.anonymous.get(link))["result"]["standings"]] == [7, 7]
    assert projections.differences("m1") == []


def test_a_file_cannot_add_to_a_match_that_was_played_here(api, clock, tmp_path):
    match_id, (ada, _) = api.table()
    ok(ada.post(f"/matches/{match_id}/resign"))
    clock.work()
    log = ok(ada.get(f"/matches/{match_id}/export"))
    assert address(turnlog("import", save(tmp_path, log))) == f"/matches/{match_id}"
    insert(log, len(log["events"]), "match.voided", operator="op", dispute=None)
    code, _, err = turnlog("import", save(tmp_path, log))
    assert code == 1 and "played on this server" in err
    assert ada.match(match_id)["status"] == "finished"
