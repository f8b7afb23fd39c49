"""Signed checkpoints and their keys (C2SP's tlog-checkpoint and signed-note)."""

import hashlib
import re
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from events.log.receipts import Signer

HASH = r"[A-Za-z0-9+/]{43}="
"""A pattern for 32 bytes in base64."""
COUNT = r"0|[1-9][0-9]{0,17}"

_ED25519 = b"\1"
_KEY = re.compile(r"([^\s+\0-\x1f]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})\Z")
_NOTE = re.compile(
    rf"(?P<text>(?P<origin>[^\0-\x1f]+)\n(?P<size>{COUNT})\n(?P<root>{HASH})\n(?:[^\0-\x1f]+\n)*)"
    r"\n(?P<signatures>(?:— \S+ [A-Za-z0-9+/=]+\n){1,100})\Z"
)


class LogKey(NamedTuple):
    """A verifier key. Its name is the origin of the tree that it signs."""

    name: str
    public_key: bytes

    @classmethod
    def read(cls, text: str) -> "LogKey":
        """The key in this text. Raises `ValueError`."""
        if found := _KEY.match(text.strip()):
            key = cls(found[1], b64decode(found[3])[1:])
            if str(key) == found[0]:
                return key
        raise ValueError("it is not a log's key, which is the one line that /tlog/key gives")

    @property
    def id(self) -> bytes:
        return hashlib.sha256(f"{self.name}\n".encode() + _ED25519 + self.public_key).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{b64encode(_ED25519 + self.public_key).decode()}"


class Checkpoint(NamedTuple):
    """A tree's name, size and root, and the signed note that states them."""

    origin: str
    size: int
    root: bytes
    note: str

    @classmethod
    def sign(cls, origin: str, size: int, root: bytes, signer: Signer) -> "Checkpoint":
        text = f"{origin}\n{size}\n{b64encode(root).decode()}\n"
        signature = key_of(origin, signer).id + signer.note(text)
        return cls(origin, size, root, f"{text}\n— {origin} {b64encode(signature).decode()}\n")

    @classmethod
    def read(cls, note: str) -> "Checkpoint":
        """The checkpoint in this note, its signatures unchecked. Raises `ValueError`."""
        if not (found := _NOTE.match(note)):
            raise ValueError("its checkpoint is not an origin, a size, a root and a signature")
        return cls(found["origin"], int(found["size"]), b64decode(found["root"]), note)

    def is_signed_by(self, key: LogKey) -> bool:
        """Whether this key signed it. Other signatures, such as a witness's, are ignored."""
        text, _, signatures = self.note.rpartition("\n\n")
        for _, name, encoded in map(str.split, signatures.splitlines()):
            with suppress(InvalidSignature, ValueError):
                signature = b64decode(encoded, validate=True)
                if name == key.name == self.origin and signature[:4] == key.id:
                    verifier = Ed25519PublicKey.from_public_bytes(key.public_key)
                    verifier.verify(signature[4:], f"{text}\n".encode())
                    return True
        return False


def key_of(origin: str, signer: Signer) -> LogKey:
    return LogKey(origin, bytes.fromhex(signer.public_key))
