"""Large bodies wait unread for their turn."""

import asyncio

import pytest

from api.server import uploads


def test_few_logs_are_read_at_once_and_one_address_holds_up_no_other(api, front):
    reading, leave = [], asyncio.Event()

    async def upload(address, path="/api/v1/replays"):
        async def receive():
            reading.append((address, path))
            await leave.wait()
            return {"type": "http.disconnect"}

        scope = {"method": "POST", "scheme": "http", "path": path, "query_string": b""}
        scope |= {"headers": [], "server": ("testserver", 80), "client": (address, 0)}
        await front.front(scope, receive, None)

    async def crowd():
        addresses = [f"127.0.0.{n}" for n in range(1, 21) for _ in range(10)]
        tasks = [*map(upload, addresses), upload("127.0.0.1", "/api/v1/editions")]
        together = asyncio.gather(*tasks)
        await asyncio.sleep(0)
        at_once = list(reading)
        leave.set()
        await together
        return at_once

    *logs, edition = asyncio.run_coroutine_threadsafe(crowd(), front.loop).result(30)
    assert len(logs) == uploads.MOST_FOR_A_ROUTE and edition[1] == "/api/v1/editions"
    assert logs.count(logs[0]) == uploads.MOST_FOR_AN_ADDRESS
    assert len(reading) == 201


@pytest.mark.parametrize(
    ("method", "length", "waits"),
    [
        ("POST", "65537", True),
        ("POST", "", True),
        ("POST", "65536", False),
        ("POST", "1048577", False),
        ("GET", "", False),
    ],
)
def test_only_a_body_that_may_be_large_waits(method, length, waits):
    environ = {"REQUEST_METHOD": method, "CONTENT_LENGTH": length}
    assert uploads.may_be_large(environ, 2**20) is waits
