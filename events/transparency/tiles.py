"""How tiles are named and written (C2SP's tlog-tiles)."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from events.transparency.merkle import HEIGHT, WIDTH

_PATH = re.compile(
    r"(entries|[0-9]{1,2})/((?:x[0-9]{3}/){0,5}[0-9]{3})(?:\.p/([1-9][0-9]{0,2}))?\Z"
)


class Tile(NamedTuple):
    """The first `width` hashes of a tile or, where `level` is None, its entries."""

    level: int | None
    number: int
    width: int

    @classmethod
    def at(cls, path: str) -> "Tile | None":
        """The tile with this path under `tile/`. Each tile has one spelling."""
        if not (found := _PATH.match(path)):
            return None
        level, number = found[1], int(re.sub("[x/]", "", found[2]))
        tile = cls(None if level == "entries" else int(level), number, int(found[3] or WIDTH))
        return tile if tile.width <= WIDTH and tile.path == path else None

    @property
    def path(self) -> str:
        *upper, last = (part.zfill(3) for part in f"{self.number:,}".split(","))
        level = "entries" if self.level is None else self.level
        partial = f".p/{self.width}" if self.width < WIDTH else ""
        return f"{level}/{''.join(f'x{part}/' for part in upper)}{last}{partial}"

    def is_within(self, size: int) -> bool:
        return self.number * WIDTH + self.width <= size >> HEIGHT * (self.level or 0)


def bundles(start: int, size: int) -> Iterator[Tile]:
    """The bundles that hold a tree's entries from `start` on."""
    for number in range(start // WIDTH, -(-size // WIDTH) if start < size else 0):
        yield Tile(None, number, min(WIDTH, size - number * WIDTH))


def write_bundle(entries: Iterable[bytes]) -> bytes:
    return b"".join(len(entry).to_bytes(2) + entry for entry in entries)


def read_bundle(data: bytes) -> Iterator[bytes]:
    """A bundle's entries. The last is short if the bundle was cut, and so fails its hash."""
    at = 0
    while at < len(data):
        end = at + 2 + int.from_bytes(data[at : at + 2])
        yield data[at + 2 : end]
        at = end
