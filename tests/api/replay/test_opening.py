import gzip
import json
import random
from copy import deepcopy

import pytest

from api.replay import views
from events.limits import rates
from events.limits.allowances import Allowances
from events.match import undo
from events.storage.models import StoredEdition, StoredEvent
from tests.api.replay.stored import VERSIONS, imported
from tests.events.proof.forks import Forked, moved, relink
from tests.events.proof.logs import Playing, first, leaves, played, reseal
from tests.support.people import ok, refused

pytestmark = pytest.mark.one_stack


def post(api, log, **query):
    content = log if isinstance(log, bytes) else json.dumps(log).encode()
    return api.anonymous.request("POST", "/replays", content=content, params=query)


def after(steps, seq):
    """The value that a recording's changes add up to."""
    root = [None]
    for change in deepcopy([change for step in steps[:seq] for change in step]):
        *inner, key = [0, *change["path"]]
        holder = root
        for each in inner:
            holder = holder[each]
        holder[key] = change["value"]
    return root[0]


def assert_same_as_served(api, recording, match_id, seqs, **more):
    for name, seen in recording["viewers"].items():
        query = {"as": name} | more
        events = {event["seq"]: event for event in recording["events"] + seen["events"]}
        assert list(events.values()) == api.anonymous.events(match_id, **query)
        for seq in seqs:
            then, moment = (
                api.anonymous.match(match_id, at=seq, **query),
                after(recording["moments"], seq),
            )
            assert after(seen["views"], seq) == then["view"]
            assert seen["questions"].get(str(seq)) == (then["prompt"] or {}).get("text")
            assert moment["status"] == then["status"]
            assert moment["waiting_on"] == [{"seat": each["seat"]} for each in then["waiting_on"]]
    timeline = ok(api.anonymous.get(f"/matches/{match_id}/timeline", **more))
    assert recording["timeline"] == timeline["results"]


@pytest.mark.parametrize(("slug", "version"), VERSIONS)
def test_a_recording_shows_each_viewer_what_a_server_would(api, tmp_path, slug, version):
    log = Playing(slug, version=version).start().finish().export()
    opened = ok(post(api, log, lang="fr"))
    assert not StoredEvent.objects.exists() and not StoredEdition.objects.exists()
    assert opened["verdict"]["text"].startswith("Conforme")
    assert opened["verdict"]["key_trusted"] is None
    last = len(log["events"])
    seqs = [1, *random.Random(version).sample(range(2, last), 3), last]
    invite = imported(tmp_path, log)
    assert_same_as_served(api, opened["recording"], "m1", seqs, invite=invite, lang="fr")


def test_it_has_a_move_that_was_taken_back(api, tmp_path):
    playing = Playing(terms={"undo": True}).start()
    while not (seq := undo.undoable(playing.match, 0, playing.now)):
        playing.move()
    undone = playing.do(undo.take_back, 0, seq).match.seq
    log = playing.finish().export()
    recording, invite = ok(post(api, log))["recording"], imported(tmp_path, log)
    assert_same_as_served(api, recording, "m1", [undone - 1, undone], invite=invite)


def test_a_fork_of_a_fork_starts_from_its_position_unless_that_was_forged(api, tmp_path):
    fork = Forked(moved(Forked(moved(Playing().start(), 20), "f0"), 5))
    start = [standing.score for standing in fork.match.game.score(fork.match.table)]
    log = fork.finish().export()
    recording, invite = ok(post(api, log))["recording"], imported(tmp_path, log)
    assert recording["timeline"][0]["scores"] == start != [0, 0]
    assert_same_as_served(api, recording, "f1", [1, 4, 12], invite=invite)
    assert api.anonymous.get("/matches/f1/replay", invite=invite).text.startswith("<!doctype html>")
    first(log["ancestry"][0], "faraway.regions_dealt")["data"]["cards"].reverse()
    opened = ok(post(api, relink(log)))
    assert (opened["verdict"]["status"], opened["recording"]) == ("unsound", None)


def test_this_servers_own_key_is_trusted(api, tmp_path):
    invite = imported(tmp_path, played("faraway"))
    export = api.anonymous.get("/matches/m1/export", invite=invite).content
    for saved in (export, export.decode().replace("\n", "\r\n").encode("utf-16")):
        verdict = ok(post(api, saved))["verdict"]
        assert (verdict["status"], verdict["key_trusted"]) == ("sound", True)


def test_an_unsound_log_is_replayed_up_to_its_first_bad_event(api):
    log = played("american-dictator")
    bad = first(log, "dictator.rolled")
    bad["data"]["faces"] = "<b>"
    opened = ok(post(api, reseal(log)))
    assert (opened["verdict"]["status"], opened["verdict"]["seq"]) == ("unsound", bad["seq"])
    match = opened["recording"]["match"]
    assert (match["seq"], match["result"]) == (bad["seq"] - 1, None)


def test_a_game_that_is_not_installed_has_a_verdict_and_no_replay(api):
    log = played("faraway")
    log["events"][0]["data"]["game"] = "chess"
    for status in ("rules_unchecked", "unsound"):
        opened = ok(post(api, reseal(log) if status != "unsound" else log | {"receipt": None}))
        assert (opened["verdict"]["status"], opened["recording"]) == (status, None)


def test_no_spoilt_value_passes_for_sound_or_breaks_the_route(api):
    rng = random.Random(0)
    for _ in range(12):
        log = played("faraway") | {"names": ["\ud800</script>", {}]}
        holder, key = rng.choice(list(leaves(rng.choice([log["receipt"], *log["events"][:30]]))))
        holder[key] = rng.choice(["\ud800", 2**53 - 1, [[]], 0.5])
        assert ok(post(api, log))["verdict"]["status"] == "unsound"


def test_a_file_of_another_kind_is_named_for_what_it_is(api):
    line = json.dumps(played("faraway")).encode()
    for content, english, french in (
        (b"", "empty", "vide"),
        (line[:-9], "not valid JSON at line 1", "ligne 1"),
        (b'{"cards": []}', "not an export", "pas un export"),
        (b'{"format": "turnlog/9"}', "turnlog/1 and turnlog/2", "turnlog/1 et turnlog/2"),
        (gzip.compress(line), "compressed with gzip", "compressé avec gzip"),
        (line + b"\r\n\r\n" + line, "several matches", "plusieurs parties"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture", "une image"),
        (b"<!doctype html>", "a web page", "une page web"),
    ):
        assert english in refused(post(api, content), 400, "invalid_request")["detail"]
        assert french in post(api, content, lang="fr").json()["detail"]


def test_the_size_and_the_rate_are_limited(api, tmp_path, settings, monkeypatch):
    refused(post(api, b" " * (views.LARGEST_LOG + 1)), 413, "too_large")
    invite = imported(tmp_path, played("faraway"))
    with monkeypatch.context() as patch:
        patch.setattr(views, "LARGEST_LOG", 1000)
        problem = refused(api.anonymous.get("/matches/m1/replay", invite=invite), 413, "too_large")
    assert "turnlog replay --html" in problem["detail"]
    settings.RATE_LIMITS, settings.RATES = True, settings.RATES | {"RECORDINGS": (1, 60_000)}
    monkeypatch.setattr(rates, "allowances", Allowances())
    assert post(api, b"").status_code == 400
    refused(post(api, b""), 429, "rate_limited")
    refused(api.anonymous.get("/matches/m1/replay", invite=invite), 429, "rate_limited")
