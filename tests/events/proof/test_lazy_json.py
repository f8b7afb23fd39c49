"""An export that is read an event at a time reads as a whole one does."""

import pytest

from events.proof.lazy_json import LazyArray, read_lazily
from games.kit import BadDocument
from games.kit.documents import read_json


def outcome(read):
    try:
        return read()
    except BadDocument as error:
        return str(error)


def test_items_are_parsed_when_they_are_asked_for():
    events = read_lazily(b'{"events": [{"a": 1}, 2.0], "b": null}', "events", 4)["events"]
    assert isinstance(events, LazyArray) and events[0] is not events[0]
    assert repr(list(events)) == "[{'a': 1}, 2.0]"


@pytest.mark.parametrize(
    "data",
    [
        b'{"events": [], "events": [1]}',
        b'{"events": [1, {"a": 1, "a": 2}]}',
        b'{"events": [[[1]], [[]]], "a": [[[1]]]}',
        b'{"events": [[[[1]]]]}',
        b'{"events": [], "a": [[[[1]]]]}',
        b'{"events": ["\\ud800", 1e999]}',
        b'{"events": ["\\ud800", 123456789012345678901234567890]}',
        b'{"events": ["\xe9"]}',
        b'{"\xe9": 1, "events": []}',
        b'{"events": [1,\n]}',
        b'{"events": [1]} 2',
        b'{"events": {}}',
        b'{"events": ' + b"[" * 100_000,
        b"[]",
        '{"events": ["é"]}'.encode("utf-16"),
    ],
    ids=lambda data: ascii(data[:40]),
)
def test_it_gives_the_same_value_or_error(data):
    lazy = outcome(lambda: read_lazily(data, "events", 4))
    if isinstance(lazy, dict) and isinstance(lazy["events"], LazyArray):
        lazy["events"] = list(lazy["events"])
    assert lazy == outcome(lambda: read_json(data, 4))
