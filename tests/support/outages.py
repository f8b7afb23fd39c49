"""What the tests of outages share."""

import random
from concurrent.futures import ThreadPoolExecutor

from tests.support.people import any_action, refused

ORIGIN = {"Origin": "https://table.example"}


def next_move(player, match_id):
    """A function that sends one move, under one key, as often as it is called."""
    prompt = player.match(match_id)["prompt"]
    action = any_action(prompt, random.Random(0))
    headers = ORIGIN | {"Idempotency-Key": f"{match_id}-{prompt['id']}"}
    path = f"/matches/{match_id}/actions"
    return lambda: player.post(path, headers, action=action, prompt=prompt["id"])


def all_at_once(send, count):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(lambda _: send(), range(count)))


def assert_unavailable(response):
    """A 503 that a page on another origin can read, and knows when to retry."""
    refused(response, 503, "unavailable")
    assert response.headers["Retry-After"] == "1"
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def assert_unharmed(*processes):
    """They were never restarted, and logged no fault of their own."""
    for process in processes:
        assert process.process.poll() is None, process.output()
        assert "Traceback" not in process.output(), process.output()


def ready(server):
    """What /readyz says, or nothing if it is not ready."""
    answer = server.http.get("/readyz")
    return answer.json() if answer.is_success else {}


def of_type(player, match_id, kind):
    return [event for event in player.events(match_id) if event["type"] == kind]
