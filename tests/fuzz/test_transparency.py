"""Spoilt proofs, answers and state files: nothing false holds, and no honest log is accused."""

from events.transparency.proofs import Proof
from tests.events.proof import logs
from tests.events.proof.commands import turnlog
from tests.events.proof.test_inclusion import history, tree
from tests.fuzz.mutation import scrambled, spoilt
from tests.support.transparency import ForgedLog, entry, strangers


def test_a_proof_holds_only_if_it_is_unchanged(fuzz, tmp_path):
    match = history()
    log, file = tree(entry("m1", match["events"][-1]), *strangers(3, 9)), tmp_path / "proof"
    real, export = log.proof(6).encode(), logs.save(tmp_path, match)

    def proved(data):
        proof = Proof.read(data)
        return proof.number, proof.path, proof.checkpoint[:3]

    def attempt(rng):
        file.write_bytes(data := scrambled(real, rng))
        ran = turnlog("verify", export, "--inclusion", file, "--log-key", log.key)
        assert (ran.out + ran.err).encode()
        assert ran.code or proved(data) == proved(real)
        return ran.code

    assert 2 in fuzz(attempt, rounds=6)


def test_a_monitor_keeps_only_what_the_log_signed(fuzz, tmp_path):
    state, entries = tmp_path / "state", strangers(7)

    def attempt(rng):
        state.write_bytes(before)
        log.entries, log.answers = list(entries), {}
        if signed := rng.random() < 0.3:
            log.entries[rng.randrange(7)] = spoilt(
                {"hash": "a" * 64, "match": "b" * 64, "seq": 9}, rng
            )
        else:
            name = rng.choice(["key", "checkpoint", "tile/entries/000.p/7"])
            log.answers = {name: scrambled(log._answer(name), rng)}
        ran = turnlog(
            "monitor", log.url, "--state", state, *["--accept-origin"][: rng.randrange(2)]
        )
        assert (ran.out + ran.err).encode()
        if ran.code:
            assert state.read_bytes() == before
        elif not signed:
            log.answers = {}
            assert "7 entries, 0 since" in turnlog("monitor", log.url, "--state", state).out
        return ran.code

    with ForgedLog(entries[:4]) as log:
        assert turnlog("monitor", log.url, "--state", state).code == 0
        before = state.read_bytes()
        assert fuzz(attempt, rounds=6).keys() - {0}


def test_a_damaged_state_file_is_never_held_against_the_log(fuzz, tmp_path):
    state, proof = tmp_path / "state", tmp_path / "proof"

    def attempt(rng):
        data = bytearray(real)
        for at in rng.sample(used, rng.choice((1, 3, 20))):
            data[at] = rng.choice((0, data[at] ^ 1, rng.randrange(256)))
        state.write_bytes(data if rng.random() < 0.9 else scrambled(data, rng))
        ran = turnlog("monitor", log.url, "--state", state, "--proof", proof)
        assert ran.code == 0 or (ran.code == 2 and "as a state file" in ran.err), ran
        return ran.code

    with ForgedLog(strangers(4)) as log:
        assert turnlog("monitor", log.url, "--state", state).code == 0
        real = state.read_bytes()
        used = [at for at, byte in enumerate(real) if byte]
        proof.write_text(log.proof(1))
        log.entries.append(entry("other2", {"hash": "cd" * 32, "seq": 10}, {"hash": "ab" * 32}))
        assert 2 in fuzz(attempt, rounds=6)
