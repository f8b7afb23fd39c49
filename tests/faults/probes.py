"""What the harness asks of running processes after a fault. A wrong answer goes in `lapses`."""

import time
import uuid
from contextlib import contextmanager, suppress

import httpx
import redis

from tests.support.servers import wait_until

_READS = 20
"""More than a server has threads, and so connections, for reads."""


def expect(records, condition, complaint):
    """Wait for the condition, and give its value. Note the complaint if it never holds."""
    try:
        return wait_until(condition, records.patience)
    except AssertionError:
        records.lapses.append(complaint)
        return None


@contextmanager
def servers_follow_the_primary(stack, records):
    """A token that is signed out after the failover must work on no server."""
    signed_up = _ask(records, stack.servers, "POST", "/players", named=True)
    headers = {"Authorization": f"Bearer {signed_up.json()['token']}"} if signed_up else {}
    yield
    if not signed_up or not _ask(records, stack.servers, "DELETE", "/tokens/current", headers):
        return
    for server in stack.servers:
        for _ in range(_READS):
            answer = _ask(records, [server], "GET", "/me", headers)
            if answer is None:
                break
            if answer.status_code != 401:
                records.lapses.append(
                    f"a signed-out token got {answer.status_code} after a failover"
                )
                break


def workers_take_tasks(stack, records):
    def waiting_for_tasks():
        with redis.Redis.from_url(stack.redis.url) as client:
            return sum(each["cmd"] == "brpop" for each in client.client_list())

    def all_do():
        time.sleep(0.1)
        return waiting_for_tasks() >= len(stack.workers)

    expect(records, all_do, "a worker takes no tasks from Redis")


def all_is_well(stack, records):
    """Once the faults have stopped."""
    for server in stack.servers:

        def ready(server=server):
            with suppress(httpx.TransportError):
                answer = server.http.get("/readyz")
                parts = ("database", "broker", "clock")
                return answer.is_success and all(answer.json()[part] for part in parts)
            return False

        expect(records, ready, f"{server.log.name} is not ready")
    if stack.full:
        workers_take_tasks(stack, records)


def _ask(records, servers, method, path, headers=None, named=False):
    """The first answer of any of these servers that is no 503. Other faults may be under way."""

    def answer():
        for server in servers:
            body = {"name": uuid.uuid4().hex[:16]} if named else None
            with suppress(httpx.TransportError):
                url = f"/api/v1{path}"
                found = server.http.request(method, url, headers=headers, json=body, timeout=3)
                if found.status_code >= 500 and found.status_code != 503:
                    records.surprises.append(f"{found.status_code} from {path}")
                elif found.status_code != 503:
                    return found
        return None

    return expect(records, answer, f"{method} {path} was never answered")
