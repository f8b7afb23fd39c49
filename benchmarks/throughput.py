"""Actions a second and their latency, beside boardgame.io; and the cost of an action by game."""

import json
import os
import subprocess
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import uvloop

from benchmarks import rig
from benchmarks.load import Window, closed_loop, sign_up
from tests.support.servers import free_port

SECONDS = 8
PAIRS = 3
MATCHES = 16
SET_UPS = {
    "Full stack, two server processes": ("full", 2),
    "Full stack, one": ("full", 1),
    "Embedded": ("embedded", 1),
}
GAMES = ("faraway", "american-dictator", "globalliance")


class Run(NamedTuple):
    rate: float
    p50_ms: float
    p99_ms: float
    cpu_ms: dict[str, float] = {}
    stored_bytes: dict[str, float] = {}

    def __str__(self) -> str:
        return f"{self.rate:,.0f}/s, p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms"


def ours(
    stack: str, processes: int, matches: int, game: str = "faraway", signs: bool | None = None
) -> Run:
    with rig.installation(stack) as site:
        server = site.start("--workers", processes)
        marks: list[dict[str, float]] = []

        def mark() -> None:
            marks.append(
                {
                    "server": rig.cpu_seconds(server),
                    "worker": rig.cpu_seconds(*site.workers),
                    "PostgreSQL": rig.cpu_seconds(site.postgres),
                    "Redis": rig.cpu_seconds(site.redis),
                    "load generator": time.process_time(),
                }
            )

        async def play() -> Window:
            everyone = await sign_up(server.port, matches)
            for group in everyone:
                group.signs = signs
            return await closed_loop(everyone, {"game": game}, SECONDS, mark)

        window = uvloop.run(play())
        _check_stored(site, window.acknowledged)
        [(signed,)] = rig.query(site, "SELECT count(*) FROM log_signature")
        if signed != (window.acknowledged.total() if signs else 0):
            raise RuntimeError("the stored signatures are not those that were sent")
        actions = len(window.latencies)
        return Run(
            actions / window.seconds,
            *(1000 * rig.percentile(window.latencies, share) for share in (0.5, 0.99)),
            {part: 1000 * (marks[1][part] - marks[0][part]) / actions for part in marks[0]},
            _stored_bytes(site, window.acknowledged.total()) if site.postgres else {},
        )


def peer(matches: int) -> Run | None:
    """`PEER` names the script that measures boardgame.io with the same work."""
    script = os.environ.get("PEER", "")
    if not Path(script).is_file():
        return None
    command = [script, "postgres", str(matches), str(SECONDS)]
    printed = subprocess.check_output(command, env=os.environ | {"PG_PORT": str(free_port())})
    found = json.loads(printed.splitlines()[-1])
    return Run(found["moves_per_s"], found["p50_ms"], found["p99_ms"])


def throughput() -> None:
    rig.table(f"{MATCHES} matches at a time", "Run", "boardgame.io", *SET_UPS)
    rounds = _in_turn(MATCHES)
    if all(theirs for theirs, *_ in rounds):
        ratios = ([run.rate / theirs.rate for run in runs] for theirs, *runs in rounds)
        rig.row("Median ratio", "1", *(f"{median(r):.2f}×" for r in zip(*ratios, strict=True)))


def latency() -> None:
    rig.table("One match at a time", "Run", "boardgame.io", *SET_UPS)
    sides = zip(*_in_turn(1), strict=True)
    medians = (
        f"{median(run.p50_ms for run in runs):.1f} ms" if all(runs) else "" for runs in sides
    )
    rig.row("Median p50", *medians)


def costs() -> None:
    runs = {game: ours("full", 1, MATCHES, game) for game in GAMES}
    runs["faraway, one match"] = ours("full", 1, 1)
    rig.table("The cost of an action", "", *runs)
    rig.row("Actions a second", *(f"{run.rate:,.0f}" for run in runs.values()))
    for part in runs[GAMES[0]].cpu_ms:
        rig.row(f"CPU ms: {part}", *(f"{run.cpu_ms[part]:.2f}" for run in runs.values()))
    for part in runs[GAMES[0]].stored_bytes:
        rig.row(part, *(f"{run.stored_bytes[part]:,.1f}" for run in runs.values()))


def _in_turn(matches: int) -> list[Any]:
    rounds = []
    for number in range(1, PAIRS + 1):
        theirs = peer(matches)
        rounds.append([theirs, *(ours(*set_up, matches) for set_up in SET_UPS.values())])
        rig.row(number, theirs or "not at hand", *rounds[-1][1:])
    return rounds


def _check_stored(site: Any, acknowledged: Counter[str]) -> None:
    stored = rig.query(
        site,
        """SELECT "match", count(*) FROM log_event
           WHERE body LIKE '%"by":"player"%"type":"action"}' GROUP BY 1""",
    )
    if dict(stored) != dict(acknowledged):
        raise RuntimeError("the actions in the log are not those that were acknowledged")


def _stored_bytes(site: Any, actions: int) -> dict[str, float]:
    [totals] = rig.query(
        site,
        """SELECT count(*), sum(octet_length(body)), pg_total_relation_size('log_event'),
                  pg_total_relation_size('idempotency_record') FROM log_event""",
    )
    names = "Events", "Bytes of events", "Bytes in the log's table and index", "Bytes for the key"
    return {name: total / actions for name, total in zip(names, totals, strict=True)}
