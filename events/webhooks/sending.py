"""Starting the deliveries that are due. Each waits for its answer in `outbound.background`."""

import asyncio
import random
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from events.engine import outbox
from events.log import times
from events.outbound import background
from events.outbound.outcome import Outcome
from events.storage import direct
from events.webhooks import deliveries, signatures
from events.webhooks.attempts import Attempt
from events.webhooks.deliveries import Claim, Result

POSTS_AT_ONCE = 16
"""To one webhook, from one process."""

_MOST_CLAIMED = 200
_BEGIN_WITHIN_SECONDS = 3
"""With the time that a post may take, this is less than the lease."""
_LONGEST_SECONDS = 0.05

listeners: list[Callable[[Outcome], None]] = []
"""Told of each attempt that this process makes."""


class _Receiver:
    """This process's posts to one webhook. It lives for as long as there are any."""

    def __init__(self) -> None:
        self.claimed: set[Claim] = set()
        self.slots = asyncio.Semaphore(POSTS_AT_ONCE)


_receivers: WeakValueDictionary[str, _Receiver] = WeakValueDictionary()
_recorder = background.Recorder(deliveries.record)


def start_due() -> None:
    """Start the deliveries that are due, and wait for none: timeouts may need this thread."""
    outbox.number()
    if not (busy := deliveries.webhooks_with_work()):
        return
    random.shuffle(busy)  # So that the same ones are not left for the next time.
    until, started = time.monotonic() + _LONGEST_SECONDS, []
    with direct.writing():
        for webhook_id in busy:
            receiver = _receivers.setdefault(webhook_id, _Receiver())
            room = max(0, _MOST_CLAIMED - len(receiver.claimed))
            if claims := deliveries.claim(webhook_id, room):
                started.append((receiver, claims))
            if time.monotonic() > until:
                break
    for receiver, claims in started:
        receiver.claimed.update(claims)
        background.start(_deliver_all(receiver, claims))


async def _deliver_all(receiver: _Receiver, claims: list[Claim]) -> None:
    async def deliver(claim: Claim) -> None:
        try:
            attempt = await _attempt(receiver.slots, claim)
        finally:
            receiver.claimed.remove(claim)
        _recorder.add(Result(claim, attempt, times.now()))

    await asyncio.gather(*map(deliver, claims))


async def _attempt(slots: asyncio.Semaphore, claim: Claim) -> Attempt | None:
    try:
        async with asyncio.timeout(_BEGIN_WITHIN_SECONDS):
            await slots.acquire()
    except TimeoutError:
        return None
    try:
        at = times.now()
        headers = signatures.headers(claim.secret, claim.notice, at, claim.body)
        outcome = await background.post(claim.url, headers, claim.body)
    finally:
        slots.release()
    for listener in listeners:
        listener(outcome)
    return Attempt(at, outcome)
