"""An entry of the transparency log: the event at which a match's log stood over."""

import hashlib
from typing import Annotated

import msgspec

from games.kit.documents import MAX_INTEGER, canonical

_Digest = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hash: _Digest
    match: _Digest
    """The digest of the match's id, so that the log lists no private match."""
    seq: Annotated[int, msgspec.Meta(ge=1, le=MAX_INTEGER)]
    previous: _Digest | None = None
    """The hash of the event before, if the match was over there too."""

    @classmethod
    def read(cls, data: bytes) -> "Entry | None":
        """The entry whose exact bytes these are, or None."""
        try:
            entry = msgspec.json.decode(data, type=cls)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return None
        return entry if bytes(entry) == data else None

    def __bytes__(self) -> bytes:
        return canonical(msgspec.to_builtins(self))

    def follows(self, earlier: "Entry | None") -> bool:
        """Whether this may be a match's next entry after `earlier`, or with None its first."""
        if earlier is None:
            return self.previous is None
        return (self.seq, self.previous) == (earlier.seq + 1, earlier.hash)


def match_digest(match_id: str) -> str:
    return hashlib.sha256(match_id.encode()).hexdigest()


def for_endings(match_id: str, endings: list[tuple[int, str]]) -> list[Entry]:
    """A match's entries, from the `seq` and hash of each event at which it was over."""
    hashes = [None, *(hash_ for _, hash_ in endings)]
    return [
        Entry(hash_, match_digest(match_id), seq, previous)
        for (seq, hash_), previous in zip(endings, hashes, strict=False)
    ]
