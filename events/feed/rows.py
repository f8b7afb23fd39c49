"""An app's notices as the outbox has them. They are read without the ORM, which costs too much."""

import hashlib
from collections.abc import Iterable

import msgspec

from events.feed.notices import NoticeType
from events.feed.shapes import NoticeData
from events.storage import direct

_SELECT = 'SELECT position, "match", seq, at, data FROM outbox WHERE topic = %s AND'
_FOLLOWING = f"{_SELECT} position > %s ORDER BY position LIMIT %s"
_AT = f"{_SELECT} position {direct.AMONG_NUMBERS} ORDER BY position"


class Content(msgspec.Struct):
    """What `notices` wrote."""

    type: NoticeType
    data: NoticeData
    hosted: bool = False


_read_content = msgspec.json.Decoder(Content).decode


class Row(msgspec.Struct):
    position: int
    match: str
    seq: int
    at: int
    data: str

    @property
    def id(self) -> str:
        digest = hashlib.sha256(f"{self.match} {self.seq} {self.at} {self.data}".encode())
        return f"{self.position}-{digest.hexdigest()[:16]}"

    def content(self) -> Content:
        return _read_content(self.data)


def following(topic: str, position: int, most: int) -> list[Row]:
    return [Row(*each) for each in direct.fetch(_FOLLOWING, (topic, position, most))]


def at(topic: str, positions: Iterable[int]) -> list[Row]:
    """The notices at these positions, in order, less any that were pruned."""
    return [Row(*each) for each in direct.fetch(_AT, (topic, direct.among(positions)))]
