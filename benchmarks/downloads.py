"""A server's memory while twenty slow clients download a 20 MB export. Prints a Markdown table.

python -m benchmarks.downloads [--stack embedded|full] [--events N]
"""

import argparse
import json
import socket
import time
import zlib
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPResponse

from benchmarks import rig
from tests.support.site import Server

CLIENTS = 20
READ_AT_ONCE = 32 * 1024
"""What each client takes in its turn."""
STALL_SECONDS = 3


def _ask(port: int, path: str, encoding: str, open_ones: ExitStack) -> HTTPResponse:
    connection = HTTPConnection("127.0.0.1", port)
    connection.sock = open_ones.enter_context(socket.socket())
    connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, READ_AT_ONCE)
    connection.sock.settimeout(120)
    connection.sock.connect(("127.0.0.1", port))
    connection.request("GET", path, headers={"Accept-Encoding": encoding})
    response = open_ones.enter_context(connection.getresponse())
    assert response.status == 200, response.read()
    return response


def _measure(server: Server, path: str, encoding: str) -> tuple[int, int]:
    """The bytes that each client was sent, and the most KiB that the server gained.

    The clients first take nothing for a while, and then a little each in turn, to the end.
    """
    peak = before = rig.resident_kib(server)
    with ExitStack() as open_ones:
        responses = [_ask(server.port, path, encoding, open_ones) for _ in range(CLIENTS)]
        time.sleep(STALL_SECONDS)
        first = bytearray()
        while True:
            peak = max(peak, rig.resident_kib(server))
            parts = [response.read(READ_AT_ONCE) for response in responses]
            first += parts[0]
            if not any(parts):
                break
        assert not any(response.length for response in responses), "a download was cut short"
    log = json.loads(zlib.decompress(first, wbits=31) if encoding == "gzip" else first)
    assert len(log["events"]) == log["receipt"]["seq"]
    return len(first), peak - before


def run(stack: str, events: int) -> None:
    with rig.installation(stack) as site:
        match_id = rig.inside(site, "long", "globalliance", events)
        for encoding in ("identity", "gzip"):
            server = site.add_server()  # A new one: the last would use its freed memory again.
            assert server.anonymous.match(match_id)["result"]
            sent, gained = _measure(server, f"/api/v1/matches/{match_id}/export", encoding)
            rig.row(stack, encoding, f"{sent / 1e6:.1f} MB", f"{gained / 1024:.0f} MiB")
            server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stack", choices=rig.STACKS, help="default: both")
    parser.add_argument("--events", type=int, default=90_000, help="the length of the match")
    asked = parser.parse_args()
    columns = "Stack", "Encoding", "Sent to each", "Most memory gained"
    rig.table(f"{CLIENTS} slow downloads of one export", *columns)
    for stack in [asked.stack] if asked.stack else rig.STACKS:
        run(stack, asked.events)


if __name__ == "__main__":
    main()
