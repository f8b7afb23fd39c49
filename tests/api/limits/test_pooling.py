"""Servers share their counts through Redis, and each goes on counting without it."""

import pytest
import redis

from tests.support.people import refused
from tests.support.servers import wait_until

pytestmark = pytest.mark.full_stack


def test_two_servers_keep_one_count_and_lose_none_with_redis(site):
    site.env |= {
        "TURNLOG_RATE_LIMITS": "on",
        "TURNLOG_RATE_SIGN_UPS": "4/day",
        "TURNLOG_RATE_ACTIONS": "6/day",
    }
    first, second = site.add_server(), site.add_server()
    match_id, (ada, bob) = first.table(turn_seconds=None)

    def act(person):
        return person.act(match_id, {"type": "nonsense"}).status_code

    def spent(key):
        """In sixths of a day."""
        with redis.Redis.from_url(site.redis.url) as client:
            return round(client.pttl(f"turnlog:rate:{key}") / 14_400_000)

    wait_until(lambda: spent("SIGN_UPS:127.0.0.1") == 3)
    second.player()
    second.player()
    for server in (first, second):
        refused(server.anonymous.post("/players", name="late"), 429, "rate_limited")

    assert [act(ada) for _ in range(5)] == [400] * 5
    wait_until(lambda: spent(f"ACTIONS:{ada.id}") == 5)
    assert act(ada.at(second)) == 400
    wait_until(lambda: spent(f"ACTIONS:{ada.id}") == 6)
    assert act(ada.at(second)) == 429

    site.redis.flush()
    refused(second.anonymous.post("/players", name="late"), 429, "rate_limited")
    site.redis.freeze()
    assert [act(bob) for _ in range(7)] == [400] * 6 + [429]
    refused(first.anonymous.post("/players", name="late"), 429, "rate_limited")
    site.redis.thaw()
