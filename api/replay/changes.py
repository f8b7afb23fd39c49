"""A JSON value through time, kept as what changed at each step."""

from collections.abc import Iterator

import msgspec

from api.http.codec import encode
from games.kit import Json

Path = tuple[str | int, ...]


class Change(msgspec.Struct, gc=False):
    """Put `value` at `path`, a list of keys and indexes. An empty path replaces the whole."""

    path: Path
    value: Json


def changes(old: Json, new: Json, path: Path = ()) -> Iterator[Change]:
    """What turns one plain value into another that differs from it."""
    if type(old) is type(new) is dict and list(old) == list(new):
        keys = list(new)
    elif type(old) is type(new) is list and len(old) == len(new):
        keys = list(range(len(new)))
    else:
        yield Change(path, new)
        return
    for key in keys:
        if old[key] != new[key] or type(old[key]) is not type(new[key]):
            yield from changes(old[key], new[key], (*path, key))


class Track:
    """`steps` has the changes that lead to each value that was added, starting from null."""

    def __init__(self) -> None:
        self.steps: list[list[Change]] = []
        self._text, self._value = b"null", None

    def add(self, value: object) -> None:
        """Add a step. The value is read at once, so it may share lists with a live state."""
        text = encode(value)
        if text == self._text:
            self.repeat()
            return
        plain = msgspec.json.decode(text)
        self.steps.append(list(changes(self._value, plain)))
        self._text, self._value = text, plain

    def repeat(self) -> None:
        self.steps.append([])
