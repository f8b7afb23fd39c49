"""`verify --inclusion`, against a server that holds its own keys and rewrites what it likes."""

import pytest

from events.match import oversight, seating
from tests.events.proof import logs
from tests.events.proof.commands import turnlog
from tests.support.transparency import ForgedLog, entry, strangers


def history(resigning=1, resumed=False):
    """A whole match. With `resumed`, one more legal event comes before its end."""
    playing = logs.Playing(players=2).start().move()
    if resumed:
        playing.do(oversight.inspect, "o1")
    return playing.do(seating.resign, resigning).finish().export()


def amended(log):
    standings = log["events"][-1]["data"]["standings"]
    ruling = {"operator": "o1", "dispute": None, "standings": standings}
    logs.insert(log, len(log["events"]), "match.amended", **ruling)
    return log


def tree(*entries):
    return ForgedLog([*strangers(6), *entries])


@pytest.fixture
def verify(tmp_path):
    def run(log, proof, key=None):
        key = key or ForgedLog().key
        (file := tmp_path / "match.tlog-proof").write_text(proof)
        return turnlog("verify", logs.save(tmp_path, log), "--inclusion", file, "--log-key", key)

    return run


@pytest.mark.parametrize("extra", [True, False])
def test_a_match_and_its_amendment_hold(verify, extra):
    log = history()
    honest = tree(entry("m1", log["events"][-1]))
    ran = verify(log, honest.proof(extra=extra))
    assert ran.code == 0 and "transparency log log.test, as entry 6 of 7" in ran.out
    amended(log)
    honest.entries.append(entry("m1", log["events"][-1], log["events"][-2]))
    assert verify(log, honest.proof(extra=extra)).code == 0


def test_a_match_rewritten_to_the_same_length_is_caught(verify):
    true, forged = history(resigning=1), history(resigning=0)
    assert len(true["events"]) == len(forged["events"])
    assert logs.verdict(forged).status == "sound"
    log = tree(entry("m1", true["events"][-1]))
    ran = verify(forged, log.proof())
    assert ran.code == 1 and "has another history for this match" in ran.out
    assert verify(forged, log.proof(extra=False)).code == 1


def test_a_match_rewritten_one_event_longer_cannot_pass_for_an_amendment(verify):
    true, forged = history(), history(resigning=0, resumed=True)
    assert len(forged["events"]) == len(true["events"]) + 1
    assert logs.verdict(forged).status == "sound"
    # A monitor takes this second entry, since it links to the first.
    log = tree(
        entry("m1", true["events"][-1]), entry("m1", forged["events"][-1], true["events"][-1])
    )
    ran = verify(forged, log.proof())
    assert ran.code == 1 and "was already over" in ran.out


def test_an_amendment_of_a_rewritten_match_is_caught_however_it_is_logged(verify):
    true, forged = history(), amended(history(resigning=0))
    for previous in (true["events"][-1], None):
        ran = verify(forged, tree(entry("m1", forged["events"][-1], previous)).proof())
        assert ran.code == 1 and "Its history was rewritten" in ran.out


def test_a_file_and_a_proof_from_either_side_of_a_ruling_are_not_fully_checked(verify):
    before, after = history(), amended(history())
    log = tree(entry("m1", after["events"][-2]), entry("m1", *after["events"][:-3:-1]))
    stale_proof, stale_file = verify(after, log.proof(-2)), verify(before, log.proof(-1))
    assert stale_proof.code == 2 and "Fetch the proof again" in stale_proof.out
    assert stale_file.code == 2 and "Download the log again" in stale_file.out


def test_a_proof_of_something_else_is_refused_with_its_cause(verify):
    match = history()
    log = tree(entry("m1", match["events"][-1]))
    for proof, key, code, words in [
        (log.proof(0), log.key, 1, "for another match"),
        (log.proof(), ForgedLog(seed=2).key, 1, "not signed by that key. If the log's key"),
        (log.proof().replace("index 6", "index 5"), log.key, 1, "one of the two was changed"),
        (log.proof()[:150], log.key, 2, "it lacks an index"),
        ('{"code": "wrong_status"}', log.key, 2, "it is not a proof"),
        (log.proof(), logs.KEY, 2, "the one line that /tlog/key gives"),
    ]:
        ran = verify(match, proof, key)
        assert ran.code == code and words in ran.out + ran.err, ran
    assert "go together" in turnlog("verify", "match.json", "--log-key", log.key).err
