"""A server is backed up while people play, and its backup is served elsewhere."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.people import ok, play_out
from tests.support.servers import wait_until
from tests.support.signing import signed_table
from tests.support.site import Site

OUTAGE = timedelta(seconds=6.5)
moment = datetime.fromisoformat


def succeeds(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def keep_playing(server, receipts, stop):
    while not stop.is_set():
        match_id, players = server.table(game="globalliance", turn_seconds=None)
        while not stop.is_set() and (
            moves := list(filter(None, (p.move(match_id) for p in players)))
        ):
            receipts += [move["receipt"] for move in moves]


def back_up_and_restore(old, new):
    server = old.start()
    ada = server.player("Adá", password="correct horse battery")
    timed, pair = server.table(turn_seconds=600, visibility="private")
    kept = [pair[0].move(timed)["receipt"]]
    assert pair[0].act(timed, {"type": "dance"}).is_client_error  # A row with a sequence's id.
    said = ok(pair[0].post(f"/matches/{timed}/chat", text="Bien joué"))
    ok(ada.request("PUT", f"/me/blocks/{pair[0].id}"))
    finished, players = signed_table(server, game="american-dictator")
    players[1].resign(finished)
    result = play_out(finished, players)["result"]
    before = pair[1].match(timed)
    keys = ok(ada.get("/keys"))

    file, busy, stop = old.folder / "a backup.zip", [], threading.Event()
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing, server, busy, stop)
        try:
            wait_until(lambda: len(busy) > 5 or playing.done())
            kept += busy
            succeeds(old.run("backup", file))
            taken = datetime.now(UTC)
        finally:
            stop.set()
        playing.result()
    assert len(busy) > len(kept)
    assert file.stat().st_mode & 0o777 == 0o600
    in_use = old.run("restore", file, "--replace")
    assert (in_use.returncode, "stop every server" in in_use.stderr) == (1, True)
    for process in (server, *old.workers):
        process.stop()

    assert "Restored 7 players and 3 matches" in succeeds(new.run("restore", file))
    assert {f.stat().st_mode & 0o777 for f in (new.folder / "data").glob("*.key")} == {0o600}
    wait_until(lambda: datetime.now(UTC) - taken > OUTAGE)
    server = new.start()
    ada, pair = ada.at(server), [player.at(server) for player in pair]
    assert ok(ada.get("/me"))["name"] == "Adá"
    ok(server.anonymous.post("/tokens", name="Adá", password="correct horse battery"), 201)
    assert ok(ada.get("/keys")) == keys
    assert len(ok(ada.get("/me/blocks"))["results"]) == 1
    answer = ok(pair[1].post(f"/matches/{timed}/chat", text="Merci"))
    assert ok(pair[1].get(f"/matches/{timed}/chat"))["results"] == [said, answer]
    assert ada.get(f"/matches/{timed}").status_code == 404
    assert ada.match(finished)["result"] == result
    assert len(ok(ada.get(f"/matches/{finished}/export"))["signatures"]) == 1

    after = wait_until(lambda: (now := pair[1].match(timed))["seq"] > before["seq"] and now)
    assert (after["view"], after["prompt"]["id"]) == (before["view"], before["prompt"]["id"])
    assert moment(after["prompt"]["deadline"]) - moment(before["prompt"]["deadline"]) > OUTAGE
    assert pair[0].act(timed, {"type": "dance"}).is_client_error
    assert pair[1].move(timed)["receipt"]["key"] == kept[0]["key"]
    assert play_out(timed, pair)["status"] == "finished"

    (new.folder / "receipts.json").write_text(json.dumps(kept))
    verdicts = succeeds(new.run("verify", "--all", "--receipt", "receipts.json"))
    assert verdicts.count("matches the log") == len(kept)
    assert "3 matches: 3 sound" in verdicts
    succeeds(new.run("rebuild", "--check"))
    assert "Traceback" not in server.output()


def test_a_backup_taken_during_play_goes_on_elsewhere(site, tmp_path_factory, postgres):
    with Site(tmp_path_factory.mktemp("new"), postgres) as new:
        back_up_and_restore(site, new)


@pytest.mark.full_stack
def test_the_embedded_stack_moves_to_postgresql(site, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("embedded")) as embedded:
        back_up_and_restore(embedded, site)


@pytest.mark.full_stack
def test_after_a_move_the_old_database_is_not_used_by_mistake(site):
    embedded = Site(site.folder)
    assert "Starting a new database at" in embedded.run("operator", "ada").stdout
    assert embedded.run("backup", "move.zip").returncode == 0
    assert site.run("restore", "move.zip").returncode == 0
    for command in (["operator", "ada", "--revoke"], ["backup", "stale.zip"]):
        assert "has moved to PostgreSQL" in embedded.run(*command).stderr


@pytest.mark.one_stack
def test_a_key_that_a_restore_replaces_stays_listed(site):
    site.start().stop()
    for command in (["backup", "old.zip"], ["rotate-key"]):
        assert site.run(*command).returncode == 0
    assert "rotate-key" in site.run("restore", "old.zip", "--replace").stdout
    assert len(site.add_server().anonymous.get("/keys").json()["results"]) == 2
