"""Ten times as many requests as a rate or a cap allows, at a server with a cap on its memory."""

import asyncio
import json
import math
import resource
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import aiohttp
import pytest

from tests.events.proof import logs
from tests.fuzz.servers import MARKS, MIB, capped_site, memory, serving_pid
from tests.support.apps import AppServer

pytestmark = MARKS


@pytest.fixture
def site(tmp_path):
    files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(files[1], 16_384), files[1]))
    limits = {"TURNLOG_RATE_LIMITS": "on", "TURNLOG_OUTBOUND_ALLOW": "127.0.0.1/32"}
    with capped_site(tmp_path, **limits) as site:
        yield site
        print(f"the server's peak: {memory(serving_pid(site.servers[0]), 'VmHWM') // MIB} MiB")
        site.servers[0].table()
    resource.setrlimit(resource.RLIMIT_NOFILE, files)


@pytest.fixture
def club(site):
    return AppServer(site.servers[0].http, token=site.run("app", "club").stdout.split()[-1])


def flood(site, person, count, method, path, at_once=1000, **options):
    """The count of each status. A stream that opens stays open to the end."""
    url, left, statuses = f"{site.servers[0].url}/api/v1{path}", iter(range(count)), Counter()
    streams = []

    async def ask(http):
        for _ in left:
            answer = await http.request(method, url, **options)
            statuses[answer.status] += 1
            if answer.content_type == "text/event-stream":
                streams.append(answer)
            else:
                await answer.read()

    async def ask_all():
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector, headers=person.headers) as http:
            await asyncio.gather(*(ask(http) for _ in range(at_once)))

    began = time.monotonic()
    asyncio.run(ask_all())
    print(f"{method} {path}: {dict(statuses)} in {time.monotonic() - began:.0f} s")
    return statuses


def test_a_players_rates_and_open_disputes(site):
    match_id, (ada, bob) = site.servers[0].table(turn_seconds=None)
    log = json.loads((logs.RECORDED / "faraway.json").read_bytes())
    for method, path, body, allowed, period in [
        ("POST", f"/matches/{match_id}/chat", {"text": "Hello."}, 120, 60),
        ("PUT", f"/me/blocks/{bob.id}", None, 600, 3600),
        ("POST", f"/matches/{match_id}/disputes", {"seq": 1, "reason": "Wrong."}, 10, math.inf),
        ("POST", "/replays", log, 300, 3600),
    ]:
        began = time.monotonic()
        statuses = flood(site, ada, 10 * allowed, method, path, 200, json=body)
        returned = math.ceil((time.monotonic() - began) * allowed / period)
        del statuses[429]
        assert allowed <= statuses.total() <= allowed + returned and max(statuses) < 300


def test_an_apps_webhooks_and_waiting_reads(site, club):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as receiver:
        Thread(target=receiver.serve_forever, daemon=True).start()
        body = {"url": f"http://127.0.0.1:{receiver.server_port}"}
        assert flood(site, club, 21, "POST", "/webhooks", 1, json=body) == {201: 20, 429: 1}
        assert flood(site, club, 180, "POST", "/webhooks", json=body) == {429: 180}
        assert flood(site, club, 1000, "GET", "/feed?wait=25") == {200: 100, 429: 900}
        receiver.shutdown()


def test_an_apps_streams(site, club):
    path = f"/matches/{club.create()['id']}/stream"
    assert flood(site, club, 50_000, "GET", path) == {200: 5000, 429: 45_000}


def test_an_apps_matches(site, club):
    """At twice the cap, where each refusal is like the last: ten times would take too long."""
    terms = {"game": "faraway", "seats": 2}
    assert flood(site, club, 50_000, "POST", "/matches", 32, json=terms) == {201: 50_000}
    past_it = flood(site, club, 50_000, "POST", "/matches", json=terms)
    assert past_it.keys() <= {201, 429}
    assert past_it[201] <= 32  # The last count may have missed those that were being opened.
