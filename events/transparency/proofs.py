"""A proof that an entry is in a signed tree (C2SP's tlog-proof)."""

import re
from base64 import b64decode, b64encode
from typing import NamedTuple

from events.transparency import merkle
from events.transparency.checkpoints import COUNT, HASH, Checkpoint
from events.transparency.entries import Entry

LARGEST = 1024 * 1024

_FORMAT = "c2sp.org/tlog-proof@v1"
_HEAD = re.compile(
    rf"{re.escape(_FORMAT)}\n(?:extra (?P<extra>[A-Za-z0-9+/=]*)\n)?"
    rf"index (?P<index>{COUNT})(?P<path>(?:\n{HASH}){{0,63}})\Z"
)


class Proof(NamedTuple):
    number: int
    """The entry's place in the tree, from 0."""
    path: list[bytes]
    checkpoint: Checkpoint
    extra: bytes
    """The entry, as Turnlog writes a proof. Nothing vouches for it until it is found included."""

    @classmethod
    def read(cls, data: bytes) -> "Proof":
        """A file, whatever its line ends and the blanks around its lines. Raises `ValueError`."""
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ValueError("it is not UTF-8 text: save the server's answer as it is") from None
        text = "".join(f"{line.strip()}\n" for line in text.strip().splitlines())
        if not text.startswith(f"{_FORMAT}\n"):
            raise ValueError(f"it is not a proof, whose first line is {_FORMAT}")
        head, _, note = text.partition("\n\n")
        if not (found := _HEAD.match(head)):
            raise ValueError("it lacks an index, then one hash to a line, then an empty line")
        path = [b64decode(line) for line in found["path"].split()]
        extra = b64decode(found["extra"] or "", validate=True)
        return cls(int(found["index"]), path, Checkpoint.read(note), extra)

    def __str__(self) -> str:
        hashes = "".join(f"{b64encode(hash_).decode()}\n" for hash_ in self.path)
        extra = f"extra {b64encode(self.extra).decode()}\n" if self.extra else ""
        return f"{_FORMAT}\n{extra}index {self.number}\n{hashes}\n{self.checkpoint.note}"

    def includes(self, entry: bytes) -> bool:
        """Whether the path leads from this entry to the checkpoint's root."""
        return self.leads_from(merkle.leaf_hash(entry))

    def leads_from(self, leaf: bytes) -> bool:
        size, root = self.checkpoint.size, self.checkpoint.root
        return merkle.root_from_path(leaf, self.number, size, self.path) == root

    @property
    def entry(self) -> Entry | None:
        """The entry in `extra`, if it is the one that the path proves."""
        return Entry.read(self.extra) if self.includes(self.extra) else None
