"""Exports are sent piece by piece. Their memory is measured by benchmarks/downloads.py."""

import asyncio
import json
import sqlite3
from contextlib import closing

import httpx
import pytest

from api.http.download import Download
from api.server import downloads
from api.server.downloads import Downloads
from api.server.lanes import Lane
from events.proof import exporting
from events.proof.exporting import Export
from events.storage import history
from tests.support.cases import finished
from tests.support.people import ok
from tests.support.servers import wait_until

PLAIN = {"Accept-Encoding": "identity"}


def resigned(server, name):
    ada = server.player(name)
    match_id = ada.create(bots=1)["id"]
    ok(ada.post(f"/matches/{match_id}/resign"))
    wait_until(lambda: ada.match(match_id)["result"])
    return match_id


def test_the_size_is_known_beforehand_however_the_log_is_cut_up(api, clock, monkeypatch):
    match_id, _ = finished(api, clock)
    match = history.replay(match_id, history.last_seq(match_id))
    export = Export(match, names=["Zoé", None])
    whole = b"".join(export.pieces())
    assert (export.size(), len(json.loads(whole)["events"])) == (len(whole), match.seq)
    for events in (1, 7, match.seq - 1, match.seq):
        monkeypatch.setattr(exporting, "EVENTS_IN_A_PIECE", events)
        assert b"".join(export.pieces()) == whole


def test_a_real_server_gives_the_length_and_head_gives_the_same_headers(live):
    path = f"/matches/{resigned(live, 'Zoé downloads')}/export"
    whole = live.anonymous.get(path, PLAIN)
    assert int(whole.headers["content-length"]) == len(whole.content)
    for headers in (PLAIN, {"Accept-Encoding": "gzip"}):
        got, head = (live.anonymous.request(method, path, headers) for method in ("GET", "HEAD"))
        assert got.json()["events"] == whole.json()["events"] and head.content == b""
        for name in ("content-length", "content-encoding", "content-disposition", "vary"):
            assert head.headers.get(name) == got.headers.get(name), name


@pytest.mark.one_stack
def test_a_failure_midway_is_never_taken_for_a_whole_file(site):
    server = site.start()
    match_id = resigned(server, "ada")
    with closing(sqlite3.connect(site.folder / "data" / "turnlog.sqlite3")) as database, database:
        database.execute("DROP TRIGGER log_no_update")
        database.execute("UPDATE log_event SET body = CAST(x'ff' AS TEXT) WHERE seq = 3")
    for encoding in ("identity", "gzip"):
        with pytest.raises(httpx.RemoteProtocolError):
            server.anonymous.get(f"/matches/{match_id}/export", {"Accept-Encoding": encoding})
    printed = site.run("export", match_id)
    assert printed.returncode and '"receipt"' not in printed.stdout


class StalledClient:
    """It takes the headers and one piece, and then nothing until it hangs up."""

    def __init__(self, serving, reader):
        self.made, self.stalled, self.gone = 0, asyncio.Event(), asyncio.Event()
        self.download = Download(self._pieces(), 100, "log.json", reader)
        self.served = asyncio.create_task(
            serving.serve(self.download, (reader, ""), {}, self._receive, self._send)
        )

    def _pieces(self):
        for _ in range(100):
            self.made += 1
            yield b" "

    async def _send(self, message):
        if "body" in message:
            self.stalled.set()
            await self.gone.wait()

    async def _receive(self):
        await self.gone.wait()
        return {"type": "http.disconnect"}


@pytest.mark.one_stack
def test_a_stalled_client_holds_no_thread_and_one_of_a_few_places(db, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(downloads, "MOST_FOR_A_READER", 2)
    monkeypatch.setattr(downloads, "MOST_IN_A_PROCESS", 3)

    async def run():
        serving = Downloads(Lane("test", 1))
        clients = [StalledClient(serving, reader) for reader in ("ada", "ada", "bob")]
        ada, _, bob = (client.download for client in clients)
        for client in clients:
            await client.stalled.wait()
        assert [client.made for client in clients] == [1, 1, 1]
        assert [serving.refusal(one).code for one in (ada, bob)] == ["rate_limited", "unavailable"]
        for client in clients:
            client.gone.set()
            await client.served
            assert client.made <= 2
        assert serving.refusal(ada) is None

    asyncio.run(asyncio.wait_for(run(), 30))
