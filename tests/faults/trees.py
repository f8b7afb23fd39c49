"""Watching the transparency log through the faults, and the check of what it signed."""

import threading
from base64 import b64decode
from contextlib import contextmanager, suppress

import httpx

from tests.faults import database, probes
from tests.support import transparency


@contextmanager
def watching(stack, records):
    """Keeps every checkpoint that any server shows, and at the end the tree's entries."""
    stop = threading.Event()

    def look(server):
        with suppress(httpx.TransportError):
            answer = server.http.get("/tlog/checkpoint", timeout=3)
            if answer.is_success:
                records.checkpoints.add(answer.text)
                return int(answer.text.split("\n")[1])
        return None

    def keep_looking(server):
        while not stop.wait(0.25):
            look(server)

    threads = [threading.Thread(target=keep_looking, args=(each,)) for each in stack.servers]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    owed = len(_owed(database.read_log(stack.site)))
    probes.expect(records, lambda: (look(stack.servers[0]) or 0) >= owed, "the tree lacks entries")
    with database.connect(stack.site) as connection:
        rows = connection.execute("SELECT text FROM tlog_entry ORDER BY number")
        records.entries = [text.encode() for (text,) in rows]


def trees(records):
    """Every checkpoint is of the one final tree, which has each ending once."""
    for note in records.checkpoints:
        _, size, root = note.split("\n")[:3]
        if b64decode(root) != transparency.root(records.entries[: int(size)]):
            yield f"another tree of {size} entries was signed"
    if sorted(records.entries) != sorted(_owed(records.log)):
        yield "its entries are not the matches' endings"


def _owed(log):
    return [
        transparency.entry(match_id, {"hash": events[-1].hash, "seq": events[-1].seq})
        for match_id, events in log.items()
        if events[-1].type in ("match.scored", "match.abandoned")
    ]
