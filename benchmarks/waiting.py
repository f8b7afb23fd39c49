"""What waiting for the database costs: a locked row, and a long round trip."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import psycopg
import uvloop

from benchmarks import rig
from benchmarks.load import Group, closed_loop
from benchmarks.wire import Connection
from tests.support.proxy import Proxy
from tests.support.site import Server

LOCK_SECONDS = 5
DELAY_SECONDS = 0.02
SECONDS = 8
PAIRS = 3
FARAWAY = {"game": "faraway"}


def locked() -> None:
    async def measure(server: Server, url: str) -> None:
        stuck = await Group.sign_up(server.port)
        await stuck.sit_down(FARAWAY)
        waiting: list[asyncio.Task[float]] = []
        with psycopg.connect(url) as holder:

            def lock_or_release() -> None:
                if waiting:
                    holder.rollback()
                    return
                lock = "SELECT 1 FROM projected_match WHERE id = %s FOR UPDATE"
                holder.execute(lock, [stuck.match.id])
                waiting.append(asyncio.create_task(stuck.move()))

            others = await closed_loop(server.port, FARAWAY, 16, LOCK_SECONDS, lock_or_release)
        spread = (f"{1000 * rig.percentile(others.latencies, s):.0f} ms" for s in (0.5, 0.99))
        rig.row(f"{await waiting[0]:.1f} s", f"{len(others.latencies):,}", *spread)

    title = f"One match's row is locked for {LOCK_SECONDS} s, while 16 others play"
    rig.table(title, "Its action took", "Others' actions", "Their p50", "p99")
    with rig.installation() as site:
        uvloop.run(measure(site.start(), site.env["DATABASE_URL"]))


def distant() -> None:
    title = f"With {1000 * DELAY_SECONDS:.0f} ms added to each round trip to the database"
    rig.table(title, "A second", "Without", "With", "Median share")
    for name, load in (("Actions, 64 matches", _actions), ("Reads, 32 clients", _reads)):
        pairs = []
        for _ in range(PAIRS):
            with _behind(0) as server:
                near = uvloop.run(load(server.port))
            with _behind(DELAY_SECONDS) as server:
                pairs.append((near, uvloop.run(load(server.port))))
        rates = (", ".join(f"{rate:,.0f}" for rate in side) for side in zip(*pairs, strict=True))
        rig.row(name, *rates, f"{median(far / near for near, far in pairs):.0%}")


@contextmanager
def _behind(delay: float) -> Iterator[Server]:
    """With no delay there is no proxy either. The worker is as far away as the server."""
    with rig.installation() as site:
        if not delay:
            yield site.start()
            return
        with Proxy(site.postgres.port) as proxy:
            url = site.env["DATABASE_URL"]
            site.env["DATABASE_URL"] = url.replace(f":{site.postgres.port}/", f":{proxy.port}/")
            server = site.start()
            proxy.delay(delay)
            yield server


async def _actions(port: int) -> float:
    window = await closed_loop(port, FARAWAY, 64, SECONDS, lambda: None)
    return len(window.latencies) / window.seconds


async def _reads(port: int) -> float:
    """Each client reads its own match, signed in, again and again."""
    answered = 0

    async def seat() -> tuple[Connection, str, str]:
        group = await Group.sign_up(port)
        await group.sit_down(FARAWAY)
        return group.connection, f"/matches/{group.match.id}", group.tokens[0]

    async def read(connection: Connection, path: str, token: str) -> None:
        nonlocal answered
        while True:
            await connection.request("GET", path, token)
            answered += 1

    clients = await asyncio.gather(*(seat() for _ in range(32)))
    readers = [asyncio.create_task(read(*client)) for client in clients]
    await asyncio.sleep(1)
    before, began = answered, time.perf_counter()
    await asyncio.sleep(SECONDS / 2)
    if failed := [reader.exception() for reader in readers if reader.done()]:
        raise RuntimeError("a read failed") from failed[0]
    for reader in readers:
        reader.cancel()
    return (answered - before) / (time.perf_counter() - began)
