"""Spoilt exports and receipts get a verdict or a refusal from `verify` and `replay`."""

import contextlib
import json

import pytest

from games.kit.documents import read_json
from tests.events.proof import logs
from tests.events.proof.commands import turnlog
from tests.fuzz.mutation import mutated, spoilt


def forged(log, rng):
    """By someone with the key: the chain holds, so that the rules have to find the change."""
    if rng.random() < 0.15:
        log["edition"] = mutated(log["edition"], rng, gently=True)
    else:
        type_ = rng.choice(sorted({event["type"] for event in log["events"]} | {"match.created"}))
        event = rng.choice([event for event in log["events"] if event["type"] == type_])
        field = rng.choice(["data"] * 9 + ["at"])
        event[field] = mutated(event[field], rng, gently=rng.random() < 0.6)
    with contextlib.suppress(LookupError, TypeError, ValueError):  # No secret is left to seal with.
        logs.recommit_edition(log)
    return json.dumps(log).encode()


@pytest.mark.parametrize("slug", logs.GAMES)
def test_an_export_gets_a_verdict(fuzz, slug, tmp_path):
    file, real = tmp_path / "match.json", logs.played(slug)

    def attempt(rng):
        resealed = rng.random() < 0.6
        file.write_bytes(forged(logs.played(slug), rng) if resealed else spoilt(real, rng))
        verified = turnlog("verify", file, "--key", logs.KEY, "--json")
        (verdict,) = json.loads(verified.out)["verdicts"]
        assert verified.code == {"sound": 0, "unsound": 1}.get(verdict["status"], 2)
        assert verdict["text"].encode()
        if verdict["status"] == "sound" and not resealed:
            read = read_json(file.read_bytes(), 64)
            assert (read["events"], read["edition"]) == (real["events"], real["edition"])
        how = rng.choice([[], ["--json"], ["--as", "0", "--lang", "fr"], ["--at", 9, "--json"]])
        told = turnlog("replay", file, *how)
        assert (told.out + told.err).encode()
        assert told.code == 0 or (verdict["status"] != "sound" and "turnlog: " in told.err)
        return verdict["status"]

    assert "unsound" in fuzz(attempt, rounds=15)


def test_a_receipt_holds_only_if_it_is_unchanged(fuzz, tmp_path):
    playing = logs.Playing().start().finish()
    match, file = logs.save(tmp_path, playing.export()), tmp_path / "receipt.json"

    def attempt(rng):
        real = rng.choice(playing.receipts)
        if resigned := rng.random() < 0.4:
            claims = mutated({name: real[name] for name in ("match", "seq", "hash", "action")}, rng)
            file.write_text(json.dumps(logs.signed(**claims) if type(claims) is dict else claims))
        else:
            file.write_bytes(spoilt(real, rng))
        verified = turnlog("verify", match, "--receipt", file, "--json")
        if not verified.out:
            assert (verified.code, verified.err[:9]) == (2, "turnlog: ")
            return "unreadable"
        check = json.loads(verified.out)["verdicts"][0]["receipts"][0]
        assert check["text"].encode()
        if check["holds"] and not resigned:
            read = read_json(file.read_bytes(), 64)
            while isinstance(read, list):
                (read,) = read
            assert read == real
        return check["status"]

    assert len(fuzz(attempt, rounds=25)) > 2
