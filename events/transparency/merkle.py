"""The Merkle tree of RFC 6962, over hashes that are kept in tiles (C2SP's tlog-tiles)."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

HEIGHT = 8
WIDTH = 1 << HEIGHT
"""The hashes in a full tile. Each hash above level 0 stands for one full tile below it."""

EMPTY_ROOT = hashlib.sha256().digest()


def leaf_hash(entry: bytes) -> bytes:
    return hashlib.sha256(b"\0" + entry).digest()


class Tree:
    """Roots and proofs at any size that the stored hashes reach.

    `read(level, number)` gives a tile's hashes, as many as there are. A `Tree` remembers the tiles
    that it has read, so make a new one after appending.
    """

    def __init__(self, read: Callable[[int, int], Sequence[bytes]]) -> None:
        self._tile = lru_cache(maxsize=32)(read)

    def root(self, size: int) -> bytes:
        return self._hash(0, size) if size else EMPTY_ROOT

    def path(self, index: int, size: int) -> list[bytes]:
        """The inclusion proof of a leaf, from its sibling up."""
        return [self._hash(start, end) for start, end in _siblings(index, size)]

    def completed(self, old_size: int, new_size: int) -> Iterator[tuple[int, int, bytes]]:
        """The level, number and value of each hash above level 0 that this growth adds.

        The new leaves must be stored already, and each hash before the next is asked for.
        """
        level = 1
        while new_size >> HEIGHT * level:
            for number in range(old_size >> HEIGHT * level, new_size >> HEIGHT * level):
                yield level, number, _fold(self._tile(level - 1, number))
            level += 1

    def _hash(self, start: int, end: int) -> bytes:
        count = end - start
        if count & (count - 1):
            middle = _middle(start, end)
            return _parent(self._hash(start, middle), self._hash(middle, end))
        level, height = divmod(count.bit_length() - 1, HEIGHT)
        number, first = divmod(start >> HEIGHT * level, WIDTH)
        hashes = self._tile(level, number)[first : first + (1 << height)]
        if len(hashes) != 1 << height:
            raise LookupError(f"tile {number} of level {level} lacks some of its hashes")
        return _fold(hashes)


def root_from_path(leaf: bytes, index: int, size: int, path: Sequence[bytes]) -> bytes | None:
    """The root that an inclusion proof leads to, or None if it can't be one for this place."""
    if not 0 <= index < size or len(path) != len(siblings := _siblings(index, size)):
        return None
    for (start, _), sibling in zip(siblings, path, strict=True):
        leaf = _parent(leaf, sibling) if index < start else _parent(sibling, leaf)
    return leaf


def _siblings(index: int, size: int) -> list[tuple[int, int]]:
    """The range of leaves under each sibling of a leaf's ancestors, from the lowest."""
    start, end, found = 0, size, []
    while end - start > 1:
        middle = _middle(start, end)
        found.append((middle, end) if index < middle else (start, middle))
        start, end = (start, middle) if index < middle else (middle, end)
    return found[::-1]


def _middle(start: int, end: int) -> int:
    """Where a subtree splits: its left side is the largest power of two that is less than it."""
    return start + (1 << (end - start - 1).bit_length() - 1)


def _parent(left: bytes, right: bytes) -> bytes:
    return hashlib.sha256(b"\1" + left + right).digest()


def _fold(hashes: Sequence[bytes]) -> bytes:
    """The root over a power of two of hashes."""
    while len(hashes) > 1:
        hashes = list(map(_parent, hashes[::2], hashes[1::2]))
    return hashes[0]
