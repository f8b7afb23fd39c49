"""Reading a JSON object with one long array, whose items are parsed one at a time."""

from collections.abc import Sequence

import msgspec

from games.kit import BadDocument, Json
from games.kit.documents import read_json, unique_members


class LazyArray(Sequence[Json]):
    """An array that points into the file's bytes, and parses an item when it is asked for."""

    def __init__(self, text: msgspec.Raw, deepest: int) -> None:
        self._items = msgspec.json.decode(text, type=list[msgspec.Raw])
        for item in self._items:
            read_json(bytes(item), deepest - 1)  # Any error is raised now, and not halfway through.

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> Json:  # type: ignore[override]
        return read_json(bytes(self._items[index]), deepest=None)


class _Key:
    """A key that equals no other, so that a dict keeps one that appears twice."""

    def __init__(self, _: type, name: str) -> None:
        self.name = name


def read_lazily(data: bytes, long_key: str, deepest: int) -> Json:
    """What `read_json` gives or raises, but with a `LazyArray` at `long_key` if `data` is UTF-8."""
    try:
        members = msgspec.json.decode(data, type=dict[_Key, msgspec.Raw], dec_hook=_Key)
        texts = unique_members([(key.name, text) for key, text in members.items()])
        array = LazyArray(texts.pop(long_key), deepest - 1)
        rest = {key: read_json(bytes(text), deepest - 1) for key, text in texts.items()}
    except (BadDocument, KeyError, msgspec.DecodeError, RecursionError, UnicodeError):
        return read_json(data, deepest)  # It knows the other encodings, and an error's line.
    return rest | {long_key: array}
