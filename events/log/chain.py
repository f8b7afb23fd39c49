"""The keyed hash chain, the commitment and the dice's seed (docs/log.md)."""

import hashlib
import hmac
import re
from collections.abc import Sequence

import msgspec

from games.kit.documents import Json, canonical, check_loggable

FORMAT = "turnlog/1"
FIRST_HASH = bytes(32)

# A float, a very long integer, a NUL or a byte that may be in a key which is not ASCII.
_MAY_BE_UNLOGGABLE = re.compile(rb"[:,\[]-?\d+(?:[.eE]|\d{15})|\\u0000|[\x80-\xff]")


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def chain_key(secret: bytes) -> bytes:
    return hmac.digest(secret, b"chain", "sha256")


def dice_seed(secret: bytes, entropy: Sequence[str]) -> bytes:
    return hmac.digest(secret, b"dice" + canonical(entropy), "sha256")


def body(seq: int, at: str, type_: str, data: Json) -> bytes:
    """An event without its hash, in canonical form: what is hashed, and what is stored."""
    text = canonical({"at": at, "data": data, "seq": seq, "type": type_})
    if _MAY_BE_UNLOGGABLE.search(text, len(at) + 8):
        check_loggable(msgspec.json.decode(text))
    return text


def link(key: bytes, previous: bytes, event_body: bytes) -> bytes:
    return hmac.digest(key, previous + event_body, "sha256")
