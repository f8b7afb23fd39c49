"""Spoilt exports, receipts and bulk files get a verdict or a refusal from all that read them."""

import contextlib
import gzip
import json
from functools import cache

import pytest

from events.match import seating
from games.kit.documents import read_json
from tests.events.proof import logs
from tests.events.proof.commands import turnlog
from tests.events.proof.forks import Forked, moved, relink
from tests.events.proof.test_javascript import node
from tests.events.signatures.test_forgeries import honest
from tests.fuzz.mutation import clone, mutated, scrambled, spoilt
from tests.fuzz.test_requests import judged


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


@cache
def newer_logs():
    """In turnlog/2: a fork of a fork, and a signed match with an undo."""
    fork = Forked(moved(Forked(moved(logs.Playing().start(), 3)), 3), "f2")
    return fork.do(seating.resign, 1).finish().export(), honest()


def spoilt_newer(rng):
    """A real log, a spoilt copy, and whether someone with the key sealed that again."""
    real = rng.choice(newer_logs())
    log, part = clone(real), "ancestry" if "ancestry" in real else "signatures"
    match rng.choice(["whole", "part", "part", "sealed", "sealed"]):
        case "whole":
            return real, spoilt(log, rng), False
        case "part":
            return real, json.dumps(log | {part: mutated(log[part], rng)}).encode(), False
    if part == "signatures":
        return real, forged(log, rng), True
    event = rng.choice(rng.choice([*log["ancestry"], log])["events"][:12])
    event["data"] = mutated(event["data"], rng, gently=rng.random() < 0.6)
    with contextlib.suppress(LookupError, TypeError, ValueError):
        relink(log)
    return real, json.dumps(log).encode(), True


def assert_unchanged(data, real):
    """Signatures may be left out, which `--signed` is for."""

    def events(log):
        return [each["events"] for each in (log, *(log["ancestry"] if "ancestry" in real else ()))]

    read = read_json(data, 64)
    assert (events(read), read["edition"]) == (events(real), real["edition"])
    assert (read.get("signatures") or {}).items() <= real.get("signatures", {}).items()


def test_the_server_opens_a_fork_or_a_signed_log_or_says_why_not(fuzz, api):
    def attempt(rng):
        real, data, resealed = spoilt_newer(rng)
        response = api.anonymous.request("POST", "/replays", content=data)
        if judged(response) != 200:
            return "refused"
        if (status := response.json()["verdict"]["status"]) == "sound" and not resealed:
            assert_unchanged(data, real)
        return status

    assert "unsound" in fuzz(attempt, rounds=6)


def test_the_javascript_verifier_passes_what_is_sound_and_nothing_changed(fuzz, tmp_path):
    def attempt(rng):
        real, data, resealed = spoilt_newer(rng)
        (file := tmp_path / "match.json").write_bytes(data)
        code, out = node(file, "--key", logs.KEY)
        assert out.startswith(("Rules unchecked: ", "Unsound", "Unreadable: ")[code]), out
        if code and json.detect_encoding(data) == "utf-8":
            assert turnlog("verify", file, "--key", logs.KEY).code, out
        elif not code and not resealed:
            assert_unchanged(data, real)
        return code

    assert 1 in fuzz(attempt, rounds=3)


def test_a_bulk_file_is_read_as_far_as_it_can_be(fuzz, api, tmp_path):
    file, sound = tmp_path / "all.jsonl", json.dumps(logs.played("faraway")).encode()

    def attempt(rng):
        data = b"\n".join(rng.sample([sound, spoilt_newer(rng)[1], b""], 3))
        if rng.random() < 0.2:
            data = data.decode(errors="replace").encode("utf-16")
        data = gzip.compress(data, 1, mtime=0) if rng.random() < 0.5 else data
        file.write_bytes(scrambled(data, rng) if rng.random() < 0.4 else data)
        verified = turnlog("verify", file, "--json", "--jobs", 1)
        assert all(verdict["text"].encode() for verdict in json.loads(verified.out)["verdicts"])
        for ran in (turnlog("dataset", file, "--jobs", 1), turnlog("import", file)):
            assert ran.code == 0 or "turnlog: " in ran.err
        assert ran.code or not verified.code  # What was imported is sound.
        return verified.code

    assert fuzz(attempt, rounds=3).keys() - {0}
