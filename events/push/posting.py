"""Encrypting one push, and posting it to a browser's push service (RFC 8030 and 8291)."""

import asyncio
import hashlib
import logging
import time
from urllib.parse import urlsplit

import msgspec
from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

from events.log import times
from events.outbound import background
from events.push.messages import Push
from events.push.models import PushSubscription
from events.storage import direct

logger = logging.getLogger(__name__)

RETRY_SECONDS = (5.0, 60.0, 600.0)
_LONGEST_KEPT = 7 * times.DAY
_SIGNATURE_SECONDS = 12 * 3600


def start(
    subscription: PushSubscription, push: Push, deadline: int | None, key: EllipticCurvePrivateKey
) -> None:
    """Begin to post a push, and return. Its service keeps it for a device until the deadline."""
    kept = _LONGEST_KEPT if deadline is None else max(deadline - times.now(), 0)
    background.start(_post(subscription, push, kept // times.SECOND, key))


async def _post(
    to: PushSubscription, push: Push, seconds: int, key: EllipticCurvePrivateKey
) -> None:
    """Encrypt and post a push. It tries again only when the service surely did not take it."""
    from py_vapid import Vapid  # These are slow to import.
    from pywebpush import WebPusher

    browser = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    body = browser.encode(msgspec.json.encode(push))["body"]
    service = urlsplit(to.endpoint)
    claims = {
        "aud": f"{service.scheme}://{service.netloc}",
        "sub": f"https://{to.site}",
        "exp": int(time.time()) + _SIGNATURE_SECONDS,
    }
    headers = Vapid(key, {"no-strict": True}).sign(claims) | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(seconds),
        "Urgency": "high" if push.type == "turn" else "normal",
        # A later push for the same match replaces one that is still waiting for the device.
        "Topic": hashlib.sha256(f"{to.auth}{push.match}".encode()).hexdigest()[:32],
    }
    for pause in (0, *(each for each in RETRY_SECONDS if each < seconds)):
        await asyncio.sleep(pause)
        outcome = await background.post(to.endpoint, headers, body)
        if outcome.status not in (429, 500, 502, 503) and outcome.error != "dns":
            break
    if outcome.status in (404, 410):
        _ended.add(to.digest)
    elif not outcome.accepted:
        cause = outcome.status or outcome.error
        logger.warning("%a did not take a push: %s", service.hostname, cause)


def _forget(digests: list[str]) -> None:
    with direct.writing():
        PushSubscription.objects.filter(digest__in=digests).delete()


_ended = background.Recorder(_forget)
