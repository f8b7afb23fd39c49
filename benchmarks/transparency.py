"""How fast a worker adds entries to the transparency log, as the tree grows."""

import os
import sqlite3
import time
from contextlib import closing

from benchmarks import rig
from tests.support.servers import wait_until
from tests.support.site import Server, Site

BATCH = 10_000

# The last two events of made-up matches, at the size of Faraway's, and their notices.
_NUMBERS = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
_FILL = (
    "CREATE TEMPORARY TABLE ids AS " + _NUMBERS + " SELECT {new_id} AS id FROM n",
    """INSERT INTO log_event ("match", seq, body, hash)
        SELECT id, 199, '"type":"match.ended"}}', {hash} FROM ids UNION ALL
        SELECT id, 200, '{sheets}"type":"match.scored"}}', {hash} FROM ids""",
    """INSERT INTO outbox (topic, "match", seq, at, data)
        SELECT 'match.over', id, 200, 0, '{{}}' FROM ids""",
)
_CATCH_UP = "from events.transparency import appending; appending.catch_up(seconds=3600)"
"""A worker pauses between batches, which would make the filling slow."""


def _end_matches(site: Site, count: int) -> None:
    given = {"count": count, "sheets": "x" * 1000}
    if site.postgres:
        given |= {"new_id": "md5(random()::text)", "hash": "sha256(id::bytea)"}
        rig.query(site, ";".join(_FILL).format(**given))
        return
    given |= {"new_id": "hex(randomblob(16))", "hash": "randomblob(32)"}
    with closing(sqlite3.connect(site.folder / "data/turnlog.sqlite3", timeout=30)) as database:
        database.executescript(f"BEGIN IMMEDIATE; {';'.join(_FILL).format(**given)}; COMMIT")


def _size(server: Server) -> int:
    return int(server.http.get("/tlog/checkpoint").text.split("\n")[1])


def _grow(site: Site, server: Server, count: int) -> tuple[float, float]:
    """Seconds, and seconds of CPU, from when these matches end until a checkpoint has them."""
    wanted = _size(server) + count
    _end_matches(site, count)
    processes = server, *site.workers, site.postgres
    began, used = time.monotonic(), rig.cpu_seconds(*processes)
    wait_until(lambda: _size(server) == wanted, 600, "the checkpoint")
    return time.monotonic() - began, rig.cpu_seconds(*processes) - used


def transparency() -> None:
    """`TREE` is the larger size."""
    columns = "Entries a second", "CPU an entry, µs", "One entry, s", "A monitor's first run, s"
    rig.table("The transparency log", "Stack", "Tree", *columns)
    for stack in rig.STACKS:
        with rig.installation(stack) as site:
            server = site.start()
            for size in (BATCH, int(os.environ.get("TREE", 1_000_000))):
                while (lacking := size - _size(server)) > 0:
                    _end_matches(site, min(lacking, 10 * BATCH))
                    site.run("shell", "-c", _CATCH_UP, timeout=None).check_returncode()
                seconds, cpu = _grow(site, server, BATCH)
                alone = max(_grow(site, server, 1)[0] for _ in range(5))
                began = time.monotonic()
                site.run("monitor", server.url, "--state", f"{size}.monitor").check_returncode()
                figures = f"{BATCH / seconds:,.0f}", f"{cpu / BATCH * 1e6:.0f}", f"{alone:.2f}"
                rig.row(stack, f"{size:,}", *figures, f"{time.monotonic() - began:.0f}")
