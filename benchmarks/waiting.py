"""What waiting for the database costs: a locked row, and a long round trip."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from statistics import median

import psycopg
import uvloop

from benchmarks import rig
from benchmarks.load import Group, closed_loop, sign_up
from tests.support.proxy import Proxy
from tests.support.site import Server

LOCK_SECONDS = 5
DELAY_SECONDS = 0.02
SECONDS = 8
PAIRS = 3
FARAWAY = {"game": "faraway"}


def locked() -> None:
    async def measure(server: Server, url: str) -> None:
        stuck, *everyone = await sign_up(server.port, 17)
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

            others = await closed_loop(everyone, FARAWAY, LOCK_SECONDS, lock_or_release)
        spread = (f"{1000 * rig.percentile(others.latencies, s):.0f} ms" for s in (0.5, 0.99))
        rig.row(f"{await waiting[0]:.1f} s", f"{len(others.latencies):,}", *spread)

    title = f"One match's row is locked for {LOCK_SECONDS} s, while 16 others play"
    rig.table(title, "Its action took", "Others' actions", "Their p50", "p99")
    with rig.installation() as site:
        uvloop.run(measure(site.start(), site.env["DATABASE_URL"]))


def distant() -> None:
    title = f"With {1000 * DELAY_SECONDS:.0f} ms added to each round trip to the database"
    rig.table(title, "A second", "Without", "With", "Median share")
    for name, load, groups in (
        ("Actions, 64 matches", _actions, 64),
        ("Reads, 32 clients", _reads, 32),
    ):
        pairs = [[_rate(load, groups, delay) for delay in (0, DELAY_SECONDS)] for _ in range(PAIRS)]
        rates = (", ".join(f"{rate:,.0f}" for rate in side) for side in zip(*pairs, strict=True))
        rig.row(name, *rates, f"{median(far / near for near, far in pairs):.0%}")


def _rate(load: Callable[[list[Group]], Awaitable[float]], groups: int, delay: float) -> float:
    """With no delay there is no proxy in the way either. The worker is as far as the server."""

    async def run(server: Server) -> float:
        everyone = await sign_up(server.port, groups)
        proxy.delay(delay)
        return await load(everyone)

    with rig.installation() as site, Proxy(site.postgres.port) as proxy:
        if delay:
            url = site.env["DATABASE_URL"]
            site.env["DATABASE_URL"] = url.replace(f":{site.postgres.port}/", f":{proxy.port}/")
        return uvloop.run(run(site.start()))


async def _actions(everyone: list[Group]) -> float:
    window = await closed_loop(everyone, FARAWAY, SECONDS, lambda: None)
    return len(window.latencies) / window.seconds


async def _reads(everyone: list[Group]) -> float:
    """Each client reads its own match, signed in, again and again."""
    answered = 0

    async def read(group: Group) -> None:
        nonlocal answered
        while True:
            await group.connection.request("GET", f"/matches/{group.match.id}", group.tokens[0])
            answered += 1

    await asyncio.gather(*(group.sit_down(FARAWAY) for group in everyone))
    readers = [asyncio.create_task(read(group)) for group in everyone]
    await asyncio.sleep(1)
    before, began = answered, time.perf_counter()
    await asyncio.sleep(SECONDS / 2)
    if failed := [reader.exception() for reader in readers if reader.done()]:
        raise RuntimeError("a read failed") from failed[0]
    for reader in readers:
        reader.cancel()
    return (answered - before) / (time.perf_counter() - began)
