"""JSON Lines in an order that shows every field early, for readers that sample a file's start.

DuckDB learns a file's fields and their types from its first 20,480 lines. It drops a field that
comes later, and fails on another type.
"""

import shutil
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

import msgspec

Field = tuple[str, type]
"""A path into a line, and the type of a value there."""

IN_PLACE = 10_000
"""How many lines keep their place. The rest of the sample is for those that are moved up."""

_DECODED_AT_ONCE = 200


def fields_of(lines: list[bytes]) -> set[Field]:
    found: set[Field] = set()
    for start in range(0, len(lines), _DECODED_AT_ONCE):
        values = [msgspec.json.decode(line) for line in lines[start : start + _DECODED_AT_ONCE]]
        found.update(_fields(values, ""))
    return found


def _fields(values: list[Any], path: str) -> Iterator[Field]:
    """The fields at and under a path. Its values are taken together, which is quicker."""
    types = set(map(type, values))
    yield from ((path, each) for each in types)
    if list in types:
        lists = (value for value in values if type(value) is list)
        yield from _fields(list(chain.from_iterable(lists)), f"{path}[]")
    if dict in types:
        objects = [value for value in values if type(value) is dict]
        for key in set().union(*objects):
            yield from _fields([each[key] for each in objects if key in each], f"{path}.{key}")


class NewFieldsFirst:
    """Writes lines. Past `IN_PLACE`, those with no new field wait until the end."""

    def __init__(self, output: IO[bytes], waiting: IO[bytes]) -> None:
        self._output, self._waiting = output, waiting
        self._known: set[Field] = set()
        self._count = 0

    def write(self, lines: list[bytes], fields: set[Field]) -> None:
        """`fields` is `fields_of(lines)`, which another process may have worked out."""
        self._count += len(lines)
        new = fields - self._known
        self._known |= new
        if self._count <= IN_PLACE:
            self._output.writelines(lines)
            return
        for line in lines:
            if new and (shown := new & fields_of([line])):
                new -= shown
                self._output.write(line)
            else:
                self._waiting.write(line)

    def finish(self) -> None:
        self._waiting.seek(0)
        shutil.copyfileobj(self._waiting, self._output)
        self._output.flush()
