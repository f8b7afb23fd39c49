"""Receipts: the server's signed word that a match reached an event."""

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from games.kit.documents import Json, canonical

_DOMAIN = b"turnlog/1 receipt"


class Click(msgspec.Struct, frozen=True):
    """The action that a receipt vouches for, and where the log holds it."""

    seq: int
    seat: int
    action: dict[str, Json]


class Receipt(msgspec.Struct, omit_defaults=True, kw_only=True):
    """Keep it: it proves that the log held this event, and any rewriting of it shows."""

    match: str
    seq: int
    hash: str
    action: Click | None = None
    issued_at: str | None = None
    key: str
    signature: str


class Signer:
    def __init__(self, private_key: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(private_key)
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    def receipt(self, match: str, seq: int, hash_: bytes, **claims: Json) -> Receipt:
        """`claims` is an action's `action`, an export's `issued_at`, or nothing."""
        claims.update(match=match, seq=seq, hash=hash_.hex())
        signature = self._key.sign(_DOMAIN + canonical(claims))
        return Receipt(**claims, key=self.public_key, signature=signature.hex())

    def note(self, text: str) -> bytes:
        """The signature of a checkpoint. It ends with a line break, as no receipt's text does."""
        return self._key.sign(text.encode())


def is_signed(receipt: dict[str, Json]) -> bool:
    """Is this receipt, as it was read, signed by the key that it names?"""
    claims = {name: value for name, value in receipt.items() if name not in ("key", "signature")}
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(receipt["key"]))
        key.verify(bytes.fromhex(receipt["signature"]), _DOMAIN + canonical(claims))
    except (InvalidSignature, KeyError, TypeError, ValueError):
        return False
    return True
