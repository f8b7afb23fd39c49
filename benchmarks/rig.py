"""What the benchmarks share: a real installation, and reading its processes and its database."""

import atexit
import math
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import psycopg

from tests.support.install import install_working_tree
from tests.support.servers import Postgres, Process
from tests.support.site import ROOT, Site

STACKS = ("full", "embedded")


@cache
def _program() -> list[Any]:
    folder = tempfile.mkdtemp(prefix="turnlog-bench-")
    atexit.register(shutil.rmtree, folder)
    return install_working_tree(Path(folder) / "venv").program


@contextmanager
def installation(stack: str = "full", **settings: str) -> Iterator[Site]:
    """A bare install with its defaults, but no rate limits. Nothing is started."""
    postgres = Postgres(durable=True) if stack == "full" else None
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            Site(
                folder, postgres and postgres.start(), _program(), checked=False, **settings
            ) as site,
        ):
            yield site
    finally:
        if postgres:
            postgres.remove()


def query(site: Site, statement: str) -> list[Any]:
    if site.postgres:
        with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as database:
            cursor = database.execute(statement.encode())
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(site.folder / "data" / "turnlog.sqlite3")) as lite:
        return lite.execute(statement).fetchall()


def inside(site: Site, *arguments: object) -> str:
    """Run a job of `benchmarks.inside` with the site's settings, and give what it printed."""
    command = [sys.executable, "-m", "benchmarks.inside", *map(str, arguments)]
    return subprocess.check_output(command, env=site.env, cwd=ROOT, text=True).strip()


def cpu_seconds(*processes: Process | None) -> float:
    """User and system time of these processes and their descendants, reaped ones too."""
    ticks = 0
    for pid in (pid for process in processes if process for pid in process.pids()):
        try:
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue  # It has just ended.
        ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_kib(process: Process) -> int:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in process.pids())
    return pages * os.sysconf("SC_PAGE_SIZE") // 1024


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns), flush=True)
