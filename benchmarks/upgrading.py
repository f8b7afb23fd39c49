"""Upgrading a database of 1.0.0 while people play: the time, the memory and the live matches.

The finished matches are rated ones of Faraway, among one account for every ten matches. They are
short: each player moves once and one resigns. The code of 1.0.0 decides, chains, projects and rates
them, and `tests/upgrades/filling.py` inserts their rows in bulk. Longer logs would take longer to
read for the ratings. The live matches are made over the API of a 1.0.0 server.

Ratings are worked out again slowly, in the background. `--watch inf` follows them to the end.
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.rig import STACKS, installation, query, row, table
from tests.support.install import run
from tests.support.people import ok
from tests.support.servers import Process
from tests.support.site import ROOT, Site, bare_environment
from tests.upgrades import releases

SIZES = (10_000, 100_000)
LIVE = 10
TURN_SECONDS = 15
WATCH_SECONDS = 120.0

_FILLING = ROOT / "tests/upgrades/filling.py"
_NOT_RATED_AGAIN = "FROM projected_result WHERE change IS NULL AND NOT pending"
_RATING = f"""
    SELECT EXISTS (SELECT 1 {_NOT_RATED_AGAIN})
        OR EXISTS (SELECT 1 FROM projected_seat WHERE status = 'finished' AND conduct IS NULL)
"""

Live = list[tuple[str, list[Any]]]
"""Each match's id, and its players."""


def upgrade(
    sizes: tuple[int, ...] = SIZES, stacks: tuple[str, ...] = STACKS, watch: float = WATCH_SECONDS
) -> None:
    old = releases.installed("1.0.0").environment
    table(
        f"Upgrading from 1.0.0, with {LIVE} live matches of {TURN_SECONDS} s a turn",
        *("Stack", "Matches", "First answer, s", "Transparency log, s", "Ratings, s"),
        *("Server's peak, MiB", "Worker's peak, MiB", "Slowest move, ms", "Timeouts"),
    )
    with tempfile.TemporaryDirectory() as data:
        embedded = bare_environment() | {"TURNLOG_DATA_DIR": data}
        for filled, size in zip((0, *sizes), sizes, strict=False):
            run(old.python, "-I", _FILLING, "add", filled, size, env=embedded)
            for stack in stacks:
                with installation(stack) as site:
                    if site.postgres:
                        file = Path(data, "turnlog.sqlite3")
                        run(old.python, "-I", _FILLING, "copy", file, env=site.env)
                    else:
                        shutil.copytree(data, site.folder / "data")
                    today, site.program = site.program, old.program
                    live = _play_and_stop(site)
                    site.program = today
                    row(stack, f"{size:,}", *_start_and_play(site, size, live, watch))


def _play_and_stop(site: Site) -> Live:
    server = site.start()
    live = [server.table(turn_seconds=TURN_SECONDS) for _ in range(LIVE)]
    for match_id, players in live:
        players[0].move(match_id)
    for process in (*site.servers, *site.workers):
        process.stop()
    return live


def _start_and_play(site: Site, size: int, live: Live, watch: float) -> list[object]:
    """The rest of a row. Its times are from the start of the new release's processes."""
    began = time.monotonic()
    server = site.start()
    live = [(match_id, [player.at(server) for player in players]) for match_id, players in live]
    ok(server.anonymous.get(f"/matches/{live[0][0]}"))
    answered = time.monotonic() - began
    logged = rated = slowest = 0.0
    renewed = False  # The last match waits for its time back. A move may come before that.
    while not (logged and renewed and (rated or time.monotonic() - began > watch)):
        renewed = renewed or _is_renewed(*live[-1])
        slowest = max(slowest, *_move(live if renewed else live[:-1]))
        time.sleep(2)
        if not logged and query(site, f"SELECT 1 FROM tlog_head WHERE published >= {size}"):
            logged = time.monotonic() - began
        if not rated and not query(site, _RATING)[0][0]:
            rated = time.monotonic() - began
    ratings = f"{rated:.1f}"
    if not rated:
        [(left,)] = query(site, f'SELECT count(DISTINCT "match") {_NOT_RATED_AGAIN}')
        ratings = f"{size - left:,} matches in {time.monotonic() - began:.0f}"
    peaks = _peak_mib(server), _peak_mib(site.workers[-1]) if site.postgres else "In the server"
    while any(_move(live)):
        pass
    times = f"{answered:.1f}", f"{logged:.1f}", ratings
    return [*times, *peaks, f"{1000 * slowest:.0f}", _check(site, live)]


def _is_renewed(match_id: str, players: list[Any]) -> bool:
    types = {event["type"] for event in players[0].events(match_id)}
    assert "match.ended" not in types, "a match was timed out, and never got its time back"
    return "clock.renewed" in types


def _move(live: Live) -> list[float]:
    """Every player who is prompted moves. Gives the seconds that each took, or 0."""
    seconds = []
    for match_id, players in live:
        for player in players:
            began = time.monotonic()
            seconds.append(time.monotonic() - began if player.move(match_id) else 0)
    return seconds


def _check(site: Site, live: Live) -> int:
    """The live matches ended, and verify, as do some old ones. Gives the timeouts."""
    timeouts = 0
    for match_id, players in live:
        events = players[0].events(match_id)
        assert "match.ended" in {event["type"] for event in events}
        timeouts += sum(e["type"] == "action" and e["data"]["by"] == "timeout" for e in events)
    assert not timeouts, f"{timeouts} timeouts were played"
    oldest = query(site, "SELECT id FROM projected_match ORDER BY created_at LIMIT 10")
    reader = live[0][1][0]
    logs = {site.folder / f"{match_id}.json": match_id for match_id, *_ in (*live, *oldest)}
    for path, match_id in logs.items():
        path.write_bytes(reader.get(f"/matches/{match_id}/export").content)
    verified = site.run("verify", *logs)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    return timeouts


def _peak_mib(process: Process) -> int:
    """The sum of the highest resident sizes of a process and its descendants."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in process.pids())
    return sum(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) // 1024


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.upgrading")
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES, metavar="MATCHES")
    parser.add_argument("--watch", type=float, default=WATCH_SECONDS, metavar="SECONDS")
    given = parser.parse_args()
    upgrade(tuple(sorted(given.sizes)), watch=given.watch)
