"""The keyed hash chain, the commitment and the dice's seed (docs/log.md)."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache

import msgspec

from games.kit.dice import mac
from games.kit.documents import Json, canonical, check_loggable, looks_loggable

FIRST_HASH = bytes(32)


@lru_cache(maxsize=4096)
def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


@lru_cache(maxsize=4096)
def chain_key(secret: bytes) -> bytes:
    return mac(secret, b"chain")


def dice_seed(secret: bytes, entropy: Sequence[str]) -> bytes:
    return mac(secret, b"dice" + canonical(entropy))


def body(seq: int, at: str, type_: str, data: Json) -> bytes:
    """An event without its hash, in canonical form: what is hashed, and what is stored."""
    text = canonical({"at": at, "data": data, "seq": seq, "type": type_})
    if not looks_loggable(text):
        check_loggable(msgspec.json.decode(text))
    return text


def link(key: bytes, previous: bytes, event_body: bytes) -> bytes:
    return mac(key, previous + event_body)
