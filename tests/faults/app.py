"""An app whose players sit at the run's tables. It reads the feed, and has a webhook."""

import asyncio
import itertools
import time
import uuid
from contextlib import suppress

from standardwebhooks import Webhook, WebhookVerificationError

from tests.faults.clients import Client
from tests.support.receiver import Receiver

_POSTED = ["match.started", "match.finished"]
_REFUSES_ONE_RESULT_IN = 10


class App:
    """Its receiver refuses some results at first, and now and then is not there at all."""

    def __init__(self, stack, records, rng):
        self._site, self._records, self._rng = stack.site, records, rng
        self._client = Client(stack.ports, records, rng, stack.nginx and stack.nginx.port)
        self._receiver = Receiver(self._answer)
        self._results, self._seen = itertools.count(), set()

    async def set_up(self):
        made = self._site.run("app", "club")
        assert made.returncode == 0, made.stderr
        self._client.sign_in(None, made.stdout.split()[-1])
        asked = {"url": self._receiver.start().url, "types": _POSTED}
        webhook = await self._client.post("/webhooks", asked, {"Idempotency-Key": "the one"})
        self._verifier = Webhook(webhook["secret"])

    async def enrol(self, client):
        """Sign a client in as a new player of the app's."""
        path = f"/app/players/{(external_id := uuid.uuid4().hex)}"
        player = await self._client.ask("PUT", path, {"name": "A member"})
        client.sign_in(player["id"], (await self._client.post(f"{path}/tokens", {}))["token"])
        self._records.members[player["id"]] = external_id

    async def read_feed(self, over):
        """From any server, until it is empty and every match is over."""
        cursor = ""
        while True:
            wait = 0 if over.is_set() else 1
            page = await self._client.ask("GET", f"/feed?wait={wait}&after={cursor}", held=wait)
            if "code" in page:
                self._records.expired_cursors.append(cursor)
                return
            self._records.feed += page["results"]
            cursor = page["cursor"]
            if not (wait or page["results"]):
                return

    async def come_and_go(self, closing):
        while not closing.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(closing.wait(), self._rng.uniform(10, 30))
                return
            self._records.tally["times that the receiver was down"] += 1
            await asyncio.to_thread(self._receiver.stop)
            await asyncio.sleep(self._rng.uniform(1, 5))
            self._receiver.start()

    async def wait_for_deliveries(self, seconds):
        owed = {notice["id"] for notice in self._records.feed if notice["type"] in _POSTED}
        until = time.monotonic() + seconds
        while owed - {each["id"] for each in self._records.delivered} and time.monotonic() < until:
            await asyncio.sleep(0.1)

    def close(self):
        self._receiver.stop()
        self._client.close()

    def _answer(self, post):
        try:
            notice = self._verifier.verify(post.body, post.headers)
        except WebhookVerificationError as error:
            if "timestamp" not in str(error):  # A process may start while the clocks are stepped.
                self._records.unsigned.append(post.headers["webhook-id"])
            return 401
        if notice["type"] == "match.finished" and notice["id"] not in self._seen:
            self._seen.add(notice["id"])
            if next(self._results) % _REFUSES_ONE_RESULT_IN == 0:
                self._records.tally["webhooks refused"] += 1
                return 503
        self._records.delivered.append(notice)
        return 204
