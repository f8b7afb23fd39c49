"""Reading this server's tree: its checkpoint, its tiles and its proofs."""

from typing import NamedTuple

from events.log.receipts import Signer
from events.storage import direct
from events.transparency import merkle, origin, tiles
from events.transparency.checkpoints import Checkpoint
from events.transparency.merkle import WIDTH
from events.transparency.models import TreeEntry, TreeHash
from events.transparency.proofs import Proof
from events.transparency.tiles import Tile

_PUBLISHED = """
    SELECT o.name, coalesce(h.published, 0), h.root FROM tlog_origin o LEFT JOIN tlog_head h ON true
    WHERE (o.timeline, o.synchronous) = ({})
"""


class Published(NamedTuple):
    """As much of the tree as no crash or failover can take back."""

    origin: str
    size: int
    root: bytes

    def checkpoint(self, signer: Signer) -> Checkpoint:
        return Checkpoint.sign(*self, signer)


def published() -> Published:
    while not (rows := direct.fetch(_PUBLISHED.format(origin.replication_columns()))):
        with direct.writing():
            direct.lock(origin.LOCK)
            origin.settle()
    [(name, size, root)] = rows
    return Published(name, size, root or merkle.EMPTY_ROOT)


def tree() -> merkle.Tree:
    return merkle.Tree(_hashes)


def content(tile: Tile) -> bytes:
    if tile.level is None:
        return tiles.write_bundle(_entries(tile.number)[: tile.width])
    return b"".join(_hashes(tile.level, tile.number)[: tile.width])


def proof(match_id: str, seq: int, signer: Signer) -> Proof | None:
    """The proof of the entry for a match's event, or None until that is published."""
    head = published()
    entry = TreeEntry.objects.filter(match=match_id, seq=seq, number__lt=head.size).first()
    if entry is None:
        return None
    path = tree().path(entry.number, head.size)
    return Proof(entry.number, path, head.checkpoint(signer), entry.text.encode())


def _entries(tile: int) -> list[bytes]:
    rows = TreeEntry.objects.filter(number__gte=tile * WIDTH, number__lt=(tile + 1) * WIDTH)
    return [text.encode() for text in rows.order_by("number").values_list("text", flat=True)]


def _hashes(level: int, tile: int) -> list[bytes]:
    if level == 0:
        return [merkle.leaf_hash(entry) for entry in _entries(tile)]
    rows = TreeHash.objects.filter(number__gte=tile * WIDTH, number__lt=(tile + 1) * WIDTH)
    hashes = rows.filter(level=level).order_by("number").values_list("hash", flat=True)
    return [bytes(hash_) for hash_ in hashes]
