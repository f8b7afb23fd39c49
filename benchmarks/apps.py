"""Throughput when an app hosts every match, and how soon its notices reach a local receiver."""

import asyncio
import secrets
import time
from collections import Counter
from datetime import datetime
from statistics import median
from typing import Any, NamedTuple

import msgspec
import uvloop

from benchmarks import rig, throughput
from benchmarks.load import SEATS, Group, Window, closed_loop, read_match, sign_up
from benchmarks.wire import Connection

USES: dict[str, list[str] | None] = {
    "Feed, and a webhook for results": ["match.finished"],
    "Feed, and a webhook for every notice": None,
}


class Notice(msgspec.Struct):
    id: str
    type: str
    timestamp: datetime


class Page(msgspec.Struct):
    results: list[Notice]
    cursor: str


class Run(NamedTuple):
    rate: float
    delays: list[float]
    """From each posted notice's commit to its arrival, in seconds."""


class HostedGroup(Group):
    """Four of an app's players, whom it seats."""

    key: str
    players: list[str]

    @classmethod
    async def enrol(cls, port: int, key: str, seed: int) -> "HostedGroup":
        group = cls(port, connection := await Connection.open(port), [], seed)
        group.key, group.players = key, []
        for path in (f"/app/players/{secrets.token_hex(6)}" for _ in range(SEATS)):
            player = await connection.request("PUT", path, key, {"name": "A member"})
            minted = await connection.request("POST", f"{path}/tokens", key, {})
            group.players.append(msgspec.json.decode(player)["id"])
            group.tokens.append(msgspec.json.decode(minted)["token"])
        return group

    async def start_match(self, terms: dict[str, Any]) -> None:
        terms = terms | {"players": self.players, "tags": ["league"], "metadata": {"round": 1}}
        self.match = read_match(await self.connection.request("POST", "/matches", self.key, terms))


class App:
    """An app's server, which reads the feed and receives a webhook."""

    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key
        self.read: list[Notice] = []
        self.delays: dict[str, float] = {}

    async def receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while head := (await reader.readuntil(b"\r\n\r\n")).lower():
                length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
                notice = msgspec.json.decode(await reader.readexactly(length), type=Notice)
                self.delays.setdefault(notice.id, time.time() - notice.timestamp.timestamp())
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")
        except (EOFError, OSError, asyncio.CancelledError):
            writer.close()

    async def follow_feed(self, over: asyncio.Event) -> None:
        connection, cursor = await Connection.open(self.port), ""
        while True:
            last = over.is_set()
            answer = await connection.request("GET", f"/feed?wait=1&after={cursor}", self.key)
            page = msgspec.json.decode(answer, type=Page)
            self.read += page.results
            cursor = page.cursor
            if last and not page.results:
                return

    async def play(self, types: list[str] | None) -> Window:
        """Every notice that the webhook asks for must arrive, and none may be read twice."""
        receiver = await asyncio.start_server(self.receive, "127.0.0.1")
        asked = {"url": f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}", "types": types}
        await (await Connection.open(self.port)).request("POST", "/webhooks", self.key, asked)
        groups = range(throughput.MATCHES)
        everyone: list[Group] = [await HostedGroup.enrol(self.port, self.key, n) for n in groups]
        following = asyncio.create_task(self.follow_feed(over := asyncio.Event()))
        window = await _play(everyone)
        over.set()
        await following
        owed = Counter(each.id for each in self.read if types is None or each.type in types)
        async with asyncio.timeout(60):
            while owed.keys() - self.delays.keys():
                await asyncio.sleep(0.1)
        if owed != Counter(self.delays.keys()):
            raise RuntimeError("the feed and the webhook gave different notices")
        receiver.close()
        return window


def apps() -> None:
    columns = "Plain", "Hosted", "Ratio", "Notices posted", "p50", "p99"
    rig.table("Every match hosted by an app", "Set-up", "The app uses", *columns)
    for name, set_up in throughput.SET_UPS.items():
        rounds = [
            [_plain(*set_up), *(_hosted(*set_up, types) for types in USES.values())]
            for _ in range(throughput.PAIRS)
        ]
        plain, *uses = zip(*rounds, strict=True)
        for use, runs in zip(USES, uses, strict=True):
            rates = (f"{median(run.rate for run in side):,.0f}/s" for side in (plain, runs))
            ratio = median(ours.rate / base.rate for base, ours in zip(plain, runs, strict=True))
            delays = [delay for run in runs for delay in run.delays]
            times = (f"{1000 * rig.percentile(delays, share):.0f} ms" for share in (0.5, 0.99))
            rig.row(name, use, *rates, f"{ratio:.2f}", f"{len(delays):,}", *times)


def _plain(stack: str, processes: int) -> Run:
    async def play(port: int) -> Window:
        return await _play(await sign_up(port, throughput.MATCHES))

    with rig.installation(stack) as site:
        window = uvloop.run(play(site.start("--workers", processes).port))
    return Run(len(window.latencies) / window.seconds, [])


def _hosted(stack: str, processes: int, types: list[str] | None) -> Run:
    with rig.installation(stack, TURNLOG_OUTBOUND_ALLOW="127.0.0.1/32") as site:
        port = site.start("--workers", processes).port
        app = App(port, site.run("app", "club").stdout.split()[-1])
        window = uvloop.run(app.play(types))
    return Run(len(window.latencies) / window.seconds, list(app.delays.values()))


async def _play(everyone: list[Group]) -> Window:
    return await closed_loop(everyone, {"game": "faraway"}, throughput.SECONDS, lambda: None)
