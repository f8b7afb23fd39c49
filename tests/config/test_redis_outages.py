"""Redis is killed, frozen, flushed or failed over under real servers and a worker."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice, takewhile

import pytest
import redis

from tests.support.outages import assert_unharmed, of_type, ready
from tests.support.people import ok, play_out, refused
from tests.support.proxy import Proxy
from tests.support.servers import Redis, wait_until
from tests.support.site import Site

pytestmark = pytest.mark.full_stack


@pytest.fixture(scope="module")
def fragile(tmp_path_factory, postgres):
    with Site(tmp_path_factory.mktemp("fragile"), postgres, TURNLOG_RATE_LIMITS="on") as site:
        site.start()
        site.add_server()
        yield site


@contextmanager
def without_redis(site, fault):
    getattr(site.redis, fault)()
    try:
        yield
    finally:
        {"kill": site.redis.start, "freeze": site.redis.thaw, "flush": lambda: None}[fault]()


def assert_all_goes_on(playing, watching):
    """Moves, a bot, a clock, chat, the score, and a stream on the other server."""
    timed_id, (bob, _) = playing.table(turn_seconds=1)
    match_id, (ada,) = playing.table(game="american-dictator", bots=1, options={"max_rounds": 2})
    with ada.at(watching).stream(f"/matches/{match_id}/stream", after=0, chat=True) as stream:
        line = ok(ada.post(f"/matches/{match_id}/chat", text="Still there?"))
        earlier = list(takewhile(lambda message: message[2] != line, stream))
        match = play_out(match_id, [ada], idle=lambda: time.sleep(0.03))
        *earlier, (_, _, last) = *earlier, *stream
    assert last["result"] == match["result"]
    streamed = [data["seq"] for _, kind, data in earlier if kind == "event"]
    assert streamed == list(range(1, match["seq"] + 1))
    assert wait_until(lambda: of_type(bob, timed_id, "action"))[0]["data"]["by"] == "timeout"


def assert_tasks_are_consumed(site):
    with redis.Redis.from_url(site.redis.url) as client:
        wait_until(lambda: any(c["cmd"] == "brpop" for c in client.client_list()), 60, "the worker")
        client.config_resetstat()

        def a_task_was_sent():
            site.servers[0].table(bots=1, turn_seconds=None)
            return "cmdstat_lpush" in client.info("commandstats")

        wait_until(a_task_was_sent)
        wait_until(lambda: client.llen("turnlog") == 0)
    wait_until(lambda: site.servers[0].http.get("/readyz").json()["broker"])


def test_chat_written_at_once_through_both_servers_comes_once_and_in_order(fragile):
    one, other = fragile.servers[:2]
    match_id, players = one.table(seats=3)
    path = f"/matches/{match_id}"

    def say(number):
        person, text = players[number // 2 % 3].at((one, other)[number % 2]), str(number // 2)
        return ok(person.post(f"{path}/chat", {"Idempotency-Key": text}, text=text), 201)["id"]

    with players[0].at(other).stream(f"{path}/stream", chat=True) as stream:
        with ThreadPoolExecutor(8) as pool:
            ids = list(pool.map(say, range(40)))
        assert ids[::2] == ids[1::2]
        heard = (data["id"] for _, kind, data in stream if kind == "chat")
        assert list(islice(heard, 20)) == sorted(set(ids))


@pytest.mark.parametrize("fault", ["flush", "freeze", "kill"])
def test_play_goes_on_without_redis_and_workers_find_it_again(fragile, fault):
    with without_redis(fragile, fault):
        assert_all_goes_on(*fragile.servers)
        ready = fragile.servers[0].http.get("/readyz")
        assert ready.status_code == 200
        assert fault == "flush" or not ready.json()["broker"]
    assert_tasks_are_consumed(fragile)
    assert_unharmed(*fragile.servers, *fragile.workers)


def test_every_connection_follows_a_failover(site, request):
    old, new = site.redis, Redis().start()
    site.redis = new
    request.addfinalizer(old.remove)
    address = Proxy(old.port)
    request.addfinalizer(address.stop)
    site.env |= {
        "REDIS_URL": f"redis://127.0.0.1:{address.port}/0",
        "TURNLOG_RATE_LIMITS": "on",
        "TURNLOG_RATE_SIGN_INS": "1/day",
    }
    server, other = site.start(), site.add_server()

    def assert_all_are_on(primary):
        with redis.Redis.from_url(primary.url) as client:
            wait_until(lambda: client.pubsub_numsub("turnlog:0:moved")[0][1] == 2, what="relays")
            client.delete("turnlog:metrics:gauges")
            wait_until(lambda: client.hlen("turnlog:metrics:gauges") == 3, what="the metrics")
            wait_until(lambda: any(c["cmd"] == "brpop" for c in client.client_list()), 60, "tasks")

    assert_all_are_on(old)
    old.follow(new)
    wait_until(lambda: not ready(server)["broker"], what="a replica's refusal")
    address.retarget(new.port)

    assert_all_are_on(new)
    assert_tasks_are_consumed(site)
    wait_until(lambda: ready(other)["broker"])
    refused(server.anonymous.post("/tokens", name="ada", password="wrong"), 401, "unauthenticated")
    refused(other.anonymous.post("/tokens", name="ada", password="wrong"), 429, "rate_limited")
    assert_unharmed(*site.servers, *site.workers)


@pytest.mark.soak
@pytest.mark.parametrize("fault", ["kill", "freeze"])
def test_processes_start_and_stop_without_redis(site, fault):
    with without_redis(site, fault):
        server = site.start()
        assert_all_goes_on(server, site.add_server())
    assert_tasks_are_consumed(site)
    with without_redis(site, fault):
        assert_all_goes_on(*site.servers)
        for process in (*site.servers, *site.workers):
            assert_unharmed(process)
            process.stop()
            assert process.process.returncode == 0, process.output()
