"""What `verify`, `replay` and `import` share: reading an export, keys, and exit codes."""

import argparse
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager

from django.core.management import CommandParser

from config.management.files import read_bytes
from config.management.terminal import progress
from events.proof import exports
from events.proof.exports import Export
from events.proof.lazy_json import read_lazily
from events.proof.reading import HEX_32
from events.proof.verdict import Status
from games.kit import Json

EXIT_CODES: dict[Status, int] = {"sound": 0, "unsound": 1, "rules_unchecked": 2, "unreadable": 2}

_LONG_LOG = 20_000


def open_export(name: str) -> Export:
    """The export in a file, its events not yet parsed. Raises `BadDocument`."""
    data = read_bytes(name, exports.LARGEST)
    return exports.read_export(read_lazily(data, "events", exports.DEEPEST))


@contextmanager
def with_progress(export: Export) -> Iterator[Iterable[Json]]:
    """The events, with a progress bar if they are many."""
    events: Iterable[Json] = export.events
    if len(export.events) >= _LONG_LOG:
        events = progress(events, "Verifying", len(export.events))
    try:
        yield events
    finally:
        if isinstance(events, Generator):
            events.close()


def add_keys(parser: CommandParser) -> None:
    parser.add_argument(
        "--key",
        dest="keys",
        action="append",
        default=[],
        type=_public_key,
        metavar="HEX",
        help="a public key that you trust, from the server's /api/v1/keys; may be repeated",
    )


def _public_key(text: str) -> str:
    key = text.strip().strip('"').lower()
    if not HEX_32.fullmatch(key):
        raise argparse.ArgumentTypeError(f"{text[:80]!a} is not a public key of 64 hex digits")
    return key
