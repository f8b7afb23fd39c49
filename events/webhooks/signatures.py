"""Secrets and signatures under Standard Webhooks."""

import base64
import hmac
import secrets

from events.log import times

_PREFIX = "whsec_"


def new_secret() -> str:
    return _PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def headers(secret: str, notice_id: str, at: int, body: bytes) -> dict[str, str]:
    """The signed headers of an attempt that is made at this moment."""
    timestamp = str(at // times.SECOND)
    key = base64.b64decode(secret.removeprefix(_PREFIX))
    signature = hmac.digest(key, f"{notice_id}.{timestamp}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "webhook-id": notice_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
