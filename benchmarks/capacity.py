"""What one server process and one worker can hold: open streams, and running clocks."""

import asyncio
import json
import resource
import time

import uvloop

from benchmarks import rig
from benchmarks.load import SEATS, Group
from benchmarks.wire import Stream
from events.log import times
from tests.support.servers import wait_until
from tests.support.site import Server, Site

STREAMS = 15_000
STREAM_SET_UPS = (
    ("full", "full", {}),
    ("full, `TURNLOG_HTTP2=off`", "full", {"TURNLOG_HTTP2": "off"}),
    ("embedded", "embedded", {}),
)
CLOCKS = 10_000
BURST = 1000


def streams() -> None:
    async def measure(stack: str, server: Server) -> None:
        group = await Group.sign_up(server.port)
        await group.sit_down({"game": "faraway", "turn_seconds": None})
        before, tables = rig.resident_kib(server), []
        for _ in range(STREAMS // SEATS - 1):
            await group.sit_down({"game": "faraway", "turn_seconds": None})
            tables.append((group.match, group.streams))
        await asyncio.sleep(16)  # Through one keep-alive.
        delays = []
        for group.match, group.streams in tables:
            started = time.perf_counter()
            await group.move()
            await asyncio.gather(*(Stream.reach(s, group.match.seq) for s in group.streams))
            delays.append(1000 * (time.perf_counter() - started))
        each = (rig.resident_kib(server) - before) / (STREAMS - SEATS)
        spread = (f"{rig.percentile(delays, share):.1f} ms" for share in (0.5, 0.99))
        rig.row(stack, f"{each:.0f} KiB", *spread)

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    title = f"{STREAMS:,} streams on one process"
    rig.table(title, "Stack", "Memory each", "An action to all four streams, p50", "p99")
    for name, stack, settings in STREAM_SET_UPS:
        with rig.installation(stack, **settings) as site:
            uvloop.run(measure(name, site.start()))


def clocks() -> None:
    def lags(site: Site) -> list[int]:
        rows = rig.query(site, """SELECT body FROM log_event WHERE body LIKE '%"by":"timeout"%'""")
        events = [json.loads(body) for (body,) in rows]
        return [times.parse(e["at"]) - times.parse(e["data"]["deadline"]) for e in events]

    title = f"{CLOCKS:,} clocks: from deadline to recorded timeout"
    rig.table(title, "Stack", "Timeouts", "p50", "p99", f"{BURST:,} more at once, cleared in")
    for stack in rig.STACKS:
        with rig.installation(stack) as site:
            first = times.now() + 30 * times.SECOND
            burst = first + 30 * times.SECOND
            rig.inside(site, "clocks", CLOCKS, first, 120)
            rig.inside(site, "clocks", BURST, burst + 1, 0)
            site.start()
            if times.now() > first:
                raise RuntimeError("the first deadline fell before the server was up")
            time.sleep((burst - times.now()) / times.SECOND - 1)
            steady = lags(site)
            left = f"""SELECT 1 FROM projected_match m WHERE status = 'playing'
                AND created_at = {burst + 1 - 120_000} AND due_at < {burst + 60_000} LIMIT 1"""
            while rig.query(site, left):
                time.sleep(0.1)
            cleared = (times.now() - burst) / times.SECOND
            wait_until(lambda site=site, steady=steady: len(lags(site)) >= len(steady) + BURST)
            spread = (f"{rig.percentile(steady, share)} ms" for share in (0.5, 0.99))
            rig.row(stack, f"{len(steady):,}", *spread, f"{cleared:.1f} s")
