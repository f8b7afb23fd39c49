"""What a server puts in its tree, and what it shows of it."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection

from events.log import chain
from events.proof import keyring
from events.storage import direct, writes
from events.storage.models import Notice, StoredEvent
from events.transparency import appending, stored_tree, tiles
from events.transparency.checkpoints import Checkpoint, LogKey
from events.transparency.models import TreeEntry
from events.transparency.proofs import Proof
from tests.events.proof import logs
from tests.events.proof.commands import turnlog
from tests.support import programs, transparency
from tests.support.cases import dispute
from tests.support.people import ok, refused


def resigned(api, clock, **terms):
    match_id, players = api.table(**terms)
    ok(players[1].post(f"/matches/{match_id}/resign"))
    clock.work()
    return match_id, players[0]


def served_entries(api):
    size = Checkpoint.read(api.http.get("/tlog/checkpoint").text).size
    bundles = (api.http.get(f"/tlog/tile/{tile.path}") for tile in tiles.bundles(0, size))
    return [entry for bundle in bundles for entry in tiles.read_bundle(bundle.content)]


def end_made_up_matches(numbers):
    """Each has only what the tree reads: its last event and its notice."""
    body = chain.body(1, "2030-06-01T12:00:00.000Z", "match.abandoned", {}).decode()
    ids = [f"m{number}" for number in numbers]
    StoredEvent.objects.bulk_create(
        StoredEvent(match=id_, seq=1, body=body, hash=transparency.sha256(id_.encode()))
        for id_ in ids
    )
    Notice.objects.bulk_create(
        Notice(topic="match.over", match=id_, seq=1, at=0, data="{}") for id_ in ids
    )


def test_each_ending_and_ruling_has_an_entry_and_a_proof(api, clock, operator, tmp_path):
    assert served_entries(api) == []
    match_id, ada = resigned(api, clock, visibility="private")
    standings = ada.match(match_id)["result"]["standings"]
    ruling = f"/disputes/{dispute(ada, match_id)['id']}/ruling"
    ok(operator.post(ruling, outcome="upheld", remedy="amend", standings=standings))
    ok(operator.post(f"/matches/{match_id}/void"))
    clock.work()

    export = ok(ada.get(f"/matches/{match_id}/export"))
    scored, amended, voided = export["events"][-3:]
    expected = [(scored,), (amended, scored), (voided, amended)]
    assert served_entries(api) == [transparency.entry(match_id, *each) for each in expected]
    (proof := tmp_path / "proof").write_bytes(ada.get(f"/matches/{match_id}/inclusion").content)
    key = api.http.get("/tlog/key").text
    ran = turnlog("verify", logs.save(tmp_path, export), "--inclusion", proof, "--log-key", key)
    assert ran.code == 0 and "as entry 2 of 3" in ran.out, ran
    assert not appending.any_pending()


def test_a_proof_waits_only_behind_other_entries(api, operator):
    end_made_up_matches(range(300))
    match_id, (ada, _) = api.table()
    ok(operator.post(f"/matches/{match_id}/void"))
    early = ada.get(f"/matches/{match_id}/inclusion")
    assert "not in the transparency log yet" in refused(early, 409, "wrong_status")["detail"]
    assert Proof.read(ada.get(f"/matches/{match_id}/inclusion").content).number == 300


def test_an_imported_match_gets_an_entry_for_each_of_its_rulings(api, clock, tmp_path):
    log = logs.played("faraway")
    standings = log["events"][-1]["data"]["standings"]
    for _ in range(5):
        ruling = {"operator": "o1", "dispute": None, "standings": standings}
        logs.insert(log, len(log["events"]), "match.amended", **ruling)
    assert turnlog("import", logs.save(tmp_path, log)).code == 0
    clock.work()
    events = log["events"][-6:]
    pairs = zip(events, [None, *events], strict=False)
    assert served_entries(api) == [transparency.entry("m1", *pair) for pair in pairs]


def test_tiles_are_revalidated_and_stop_at_the_checkpoint(api):
    end_made_up_matches(range(300))
    appending.catch_up(10)
    leaves = [transparency.sha256(b"\0", entry) for entry in served_entries(api)]
    first = api.http.get("/tlog/tile/0/000")
    assert first.content == b"".join(leaves[:256])
    assert first.headers["content-type"] == "application/octet-stream"
    assert first.headers["cache-control"] == "no-cache"
    held = {"If-None-Match": first.headers["etag"]}
    assert api.http.get("/tlog/tile/0/000", headers=held).status_code == 304
    assert api.http.get("/tlog/tile/0/001.p/7").content == b"".join(leaves[256:263])
    for path in ("0/001", "0/001.p/45", "entries/002.p/1", "1/000.p/2", "2/000.p/1", "63/000"):
        refused(api.http.get(f"/tlog/tile/{path}"), 404, "not_found")


def test_nothing_is_signed_before_the_standbys_have_it(api, monkeypatch):
    def away():
        raise TimeoutError

    end_made_up_matches(range(3))
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr(writes, "wait_for_standbys", away)
        appending.catch_up(10)
    assert (TreeEntry.objects.count(), served_entries(api)) == (3, [])
    assert api.http.get("/tlog/tile/0/000.p/3").status_code == 404
    assert appending.any_pending()
    appending.catch_up(10)
    assert len(served_entries(api)) == 3


def test_racing_workers_sign_one_tree(api):
    def work(worker):
        seen = []
        for turn in range(6):
            with direct.writing():
                end_made_up_matches(
                    range(worker * 1000 + turn * 25, worker * 1000 + turn * 25 + 25)
                )
            appending.catch_up(10)
            seen.append(stored_tree.published())
        connection.close()
        return seen

    with ThreadPoolExecutor(4) as pool:
        heads = [head for seen in pool.map(work, range(4)) for head in seen]
    entries = served_entries(api)
    assert len(set(entries)) == len(entries) == 600
    assert {(head.size, head.root) for head in heads} == {
        (head.size, transparency.root(entries[: head.size])) for head in heads
    }
    assert len({head.origin for head in heads}) == 1


@pytest.fixture(scope="session")
def go_reader(tmp_path_factory):
    program = tmp_path_factory.mktemp("go") / "reader"
    debian = {"GO111MODULE": "off", "GOPATH": "/usr/share/gocode", "CGO_ENABLED": "0"}
    command = [programs.need("go"), "build", "-o", program, Path(__file__).with_name("reader.go")]
    subprocess.run(command, env=os.environ | debian, check=True)
    return program


@pytest.mark.one_stack
@pytest.mark.parametrize(
    "sizes",
    [
        (1, 2, 3, 255, 256, 257, 511, 512, 513),
        pytest.param((1, 65_535, 65_536, 65_537, 65_793), marks=pytest.mark.soak),
    ],
)
def test_gos_reader_accepts_the_checkpoints_and_both_kinds_of_proof(api, go_reader, sizes):
    signer, proofs = keyring.signer(), []
    for before, size in zip((0, *sizes), sizes, strict=False):
        end_made_up_matches(range(before, size))
        appending.catch_up(600)
        proofs += [str(stored_tree.proof(f"m{n}", 1, signer)) for n in (0, size // 2, size - 1)]
    key = api.http.get("/tlog/key").text.strip()
    assert proofs[-1].endswith(api.http.get("/tlog/checkpoint").text)
    assert Proof.read(proofs[-1].encode()).checkpoint.is_signed_by(LogKey.read(key))

    class Relay(transparency.ForgedLog):
        def _answer(self, name):
            return api.http.get(f"/tlog/{name}").content

    def read(proofs):
        given = json.dumps({"URL": relay.url, "Key": key, "Proofs": proofs})
        return subprocess.run([go_reader], input=given, capture_output=True, text=True, check=False)

    with Relay() as relay:
        done = read(proofs)
        assert done.stdout == f"{len(proofs)} proofs hold\n", done.stderr
        assert "invalid" in read([proofs[-3].replace("index 0", "index 1")]).stderr
