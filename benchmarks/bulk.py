"""Matches of Faraway in bulk: `GET /exports`, and `verify` of its file."""

import json
import os
import time
from itertools import islice
from pathlib import Path

from benchmarks import rig
from tests.support.site import Server, Site

READ_AT_ONCE = 1024 * 1024


def _download(server: Server, encoding: str, path: Path) -> tuple[int, float, int]:
    """How many matches came, in how many seconds, and the server's most memory in KiB."""
    peak, matches, started = 0, 0, time.perf_counter()
    asked = server.http.stream("GET", "/api/v1/exports", headers={"Accept-Encoding": encoding})
    with asked as response, path.open("wb") as file:
        for part in response.raise_for_status().iter_bytes(READ_AT_ONCE):
            peak = max(peak, rig.resident_kib(server))
            matches += part.count(b"\n")
            file.write(part)
    return matches, time.perf_counter() - started, peak


def _verify(site: Site, path: Path, matches: int, jobs: int) -> float:
    """The seconds that the whole command takes, with its start."""
    started = time.perf_counter()
    ran = site.run("verify", path, "--jobs", jobs, "--json", timeout=3600)
    seconds = time.perf_counter() - started
    assert json.loads(ran.stdout)["matches"] == {"sound": matches}, ran.stderr
    return seconds


def _export_sizes(site: Site, stack: str, sizes: tuple[int, ...], path: Path) -> None:
    rig.table("GET /exports", "Stack", "Matches", "Encoding", "Matches a second", "Server's memory")
    stored = 0
    for size in sorted(sizes):
        rig.inside(site, "whole", size - stored)
        stored = size
        for encoding in ("identity", "gzip"):
            server = site.add_server()  # A new one: the last would use its freed memory again.
            matches, seconds, peak = _download(server, encoding, path)
            server.stop()
            assert matches == size
            rig.row(
                stack, f"{size:,}", encoding, f"{size / seconds:,.0f}", f"{peak / 1024:.0f} MiB"
            )


def _verify_on_cores(site: Site, path: Path, matches: int) -> None:
    some = path.with_name("some.jsonl")
    with path.open("rb") as source, some.open("wb") as target:
        target.writelines(islice(source, matches))
    rig.table(f"verify of {matches:,} matches", "Cores", "Matches a second", "Times one core")
    seconds = {
        jobs: _verify(site, some, matches, jobs) for jobs in sorted({1, os.cpu_count() or 1})
    }
    for jobs, taken in seconds.items():
        rig.row(jobs, f"{matches / taken:,.0f}", f"{seconds[1] / taken:.2f}")


def bulk(sizes: tuple[int, ...] = (1000, 10_000), verified: int = 2000) -> None:
    for stack in rig.STACKS:
        with rig.installation(stack) as site:
            path = site.folder / "all.jsonl"
            _export_sizes(site, stack, sizes, path)
            if stack == rig.STACKS[-1]:
                _verify_on_cores(site, path, verified)
