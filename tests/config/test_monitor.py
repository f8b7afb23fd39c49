"""`turnlog monitor`, against a server that holds its own keys and shows what it likes."""

import os
import sqlite3
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from config.monitor import remote
from tests.events.proof.commands import turnlog
from tests.support.transparency import ForgedLog, entry, strangers

SCORED, OTHERWISE = {"seq": 40, "hash": "11" * 32}, {"seq": 40, "hash": "22" * 32}
AMENDED = {"seq": 41, "hash": "33" * 32}


@pytest.fixture
def log():
    with ForgedLog([*strangers(254), entry("m", SCORED)]) as log:
        yield log


@pytest.fixture
def monitor(log, tmp_path):
    def run(*more, state="state", proof=None):
        if proof:
            (tmp_path / "proof").write_text(proof)
            more += ("--proof", tmp_path / "proof")
        return turnlog("monitor", log.url, "--state", tmp_path / state, *more)

    first = run()
    assert first.code == 0 and first.out.endswith(f"{log.key}\n") and "is new" in first.err
    return run


@pytest.fixture
def fails(monitor, tmp_path):
    """The run exits with 1, again and again, with these words and evidence. Gives the evidence."""

    def check(*words, **more):
        before = (tmp_path / "state").read_bytes()
        for ran in (monitor(**more), monitor(**more)):
            assert ran.code == 1 and all(each in ran.out for each in words), ran
        assert (tmp_path / "state").read_bytes() == before
        [evidence] = tmp_path.glob("state.evidence-*")
        return evidence.read_text()

    return check


def test_a_log_that_grows_across_tiles_holds(log, monitor):
    early = log.proof()
    for new in (strangers(1, 300), [entry("m", AMENDED, SCORED)], [], strangers(300, 400)):
        log.entries += new
        ran = monitor(proof=early)
        assert ran.code == 0 and f"{len(new)} since the last run" in ran.out, ran
    assert monitor(proof=log.proof(300, extra=False)).code == 0


@pytest.mark.parametrize("more", [0, 3])
def test_a_rewritten_entry_is_named_with_both_checkpoints(log, fails, more):
    signed = log.checkpoint()
    log.entries[-1:] = entry("m", OTHERWISE), *strangers(more, 300)
    evidence = fails("did not only grow", "Contradicted: entry 254", "11" * 32, "22" * 32)
    assert signed in evidence and log.checkpoint() in evidence and log.key in evidence


def test_a_log_that_shrinks_is_caught(log, fails):
    log.entries.pop()
    fails("did not only grow", "Missing: entry 254")


@pytest.mark.parametrize(
    ("added", "words"),
    [
        (entry("m", OTHERWISE), "does not follow its match's last"),
        (entry("m", OTHERWISE, SCORED), "does not follow its match's last"),
        (entry("m", AMENDED), "does not follow its match's last"),
        (entry("m", AMENDED, OTHERWISE), "does not follow its match's last"),
        (entry("m", AMENDED | {"seq": 42}, SCORED), "does not follow its match's last"),
        (entry("n", AMENDED, SCORED), "does not follow any entry"),
        (b" " + entry("m", OTHERWISE), "not an entry"),
        (b"\x1b[2J", "not an entry"),
    ],
)
def test_a_second_history_cannot_be_appended(log, fails, added, words):
    log.entries.append(added)
    assert "\x1b" not in fails("Entry 255", words)


@pytest.mark.parametrize("ours", [1, 2, 3])
def test_two_histories_shown_to_two_monitors_meet_in_a_proof(log, monitor, fails, ours):
    log.entries += [entry("n", SCORED), *strangers(1, 300)]
    assert monitor(state="theirs").code == 0
    theirs = log.proof(-2)
    log.entries[-2:] = entry("n", OTHERWISE), *strangers(ours - 1, 300)
    assert monitor().code == 0
    assert theirs in fails("has shown two histories", proof=theirs)


def test_a_proof_from_another_origin_does_not_fit(fails):
    fails("shown another log", proof=ForgedLog(strangers(2), "other.test").proof())


@pytest.mark.parametrize("change", [{"origin": "new.test"}, {"private": ForgedLog(seed=2).private}])
def test_a_new_origin_or_key_must_be_accepted_and_its_losses_are_named(log, monitor, fails, change):
    kept, lost = log.proof(0), log.proof(253)
    vars(log).update(change)
    log.entries[-2:] = [entry("m", OTHERWISE)]
    fails("origin or key has changed")
    ran = monitor("--accept-origin")
    assert ran.code == 0 and ran.out.count("entry ") == 2, ran
    assert "Missing: entry 253" in ran.out and "Contradicted: entry 254" in ran.out
    assert [monitor(proof=proof).code for proof in (None, kept, lost)] == [0, 0, 1]


def test_accepting_an_origin_excuses_nothing_under_the_old_one(log, monitor):
    log.entries.pop()
    assert monitor("--accept-origin").code == 1


def test_entries_that_are_not_the_checkpoints_fail(log, fails):
    log.entries += strangers(1, 300)
    log.answers["tile/entries/000"] = b"\0\2{}" * 256
    fails("not those of its checkpoint")


def test_an_unsigned_checkpoint_fails(log, fails):
    log.answers["checkpoint"] = ForgedLog(log.entries, seed=2).checkpoint().encode()
    fails("not signed")


def test_what_cannot_be_checked_exits_with_2_and_changes_nothing(log, monitor, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a state file.\n" * 20)
    assert "not a database" in monitor(state="notes.txt").err
    assert "a folder that exists" in monitor(state="missing/state").err
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE mine (x)")
    assert "another program's" in monitor(state="other.db").err
    for answer, words in [(None, "404"), (b"<html>", "no key"), (bytes(2**20 + 1), "1 MiB")]:
        log.answers["key"] = answer
        ran = monitor()
        assert ran.code == 2 and words in ran.err
    log.answers.clear()
    assert "0 since the last run" in monitor().out


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE head SET key = 'x'",
        "DELETE FROM head",
        "DELETE FROM entry WHERE number = 256",
        "UPDATE entry SET text = NULL WHERE number = 257",
        "UPDATE entry SET match = x'00' WHERE number = 254",
        "UPDATE entry SET text = CAST(replace(text, '11', '12') AS BLOB) WHERE number = 254",
    ],
)
def test_a_damaged_state_file_is_not_held_against_the_log(log, monitor, tmp_path, damage):
    log.entries += strangers(3, 300)
    assert monitor().code == 0
    with closing(sqlite3.connect(tmp_path / "state", isolation_level=None)) as state:
        state.execute(damage)
    log.entries.append(entry("m", AMENDED, SCORED))
    ran = monitor()
    assert (ran.code, ran.out) == (2, "") and "it is damaged" in ran.err


@pytest.mark.parametrize(("size", "cause"), [(0, "empty"), (1, "empty"), (5000, "damaged")])
def test_a_state_file_that_is_cut_short_does_not_start_anew(monitor, tmp_path, size, cause):
    assert monitor().err == ""
    os.truncate(tmp_path / "state", size)
    for ran in (monitor(), monitor()):
        assert (ran.code, ran.out) == (2, "") and f"it is {cause}. Put back a copy" in ran.err


def test_a_first_run_that_fails_leaves_no_state_file(log, tmp_path):
    assert turnlog("monitor", f"{log.url}/elsewhere", "--state", tmp_path / "state").code == 2
    assert list(tmp_path.iterdir()) == []


def test_a_busy_server_is_asked_again_and_only_a_200_is_read_to_its_end(log, monkeypatch):
    monkeypatch.setattr(remote, "_PAUSES", (0,))
    statuses, finished = iter([503, 302, 302]), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(next(statuses))
            self.send_header("Location", log.url + self.path)
            self.end_headers()
            with suppress(OSError):
                self.wfile.writelines([bytes(2**20)] * 64)
                finished.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        key, _ = remote.Remote(f"http://127.0.0.1:{server.server_port}").head()
        server.shutdown()
    assert (str(key), finished) == (log.key, [])


def test_the_apis_address_stands_for_the_servers(log, tmp_path):
    ran = turnlog("monitor", f"{log.url}/api/v1/", "--state", tmp_path / "state")
    assert ran.code == 0 and ran.out.endswith(f"{log.key}\n")
