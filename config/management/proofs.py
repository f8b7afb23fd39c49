"""What `verify`, `replay` and `import` share: reading an export, keys, and exit codes."""

import argparse
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from typing import TypeVar

from django.core.management import CommandParser

from config.management import cores, export_files
from config.management.export_files import Document, ExportFile
from config.management.terminal import progress
from events.log.signatures import HEX_32
from events.proof.exports import Export
from events.proof.verdict import Status
from games.kit import BadDocument, Json

T = TypeVar("T")

EXIT_CODES: dict[Status, int] = {"sound": 0, "unsound": 1, "rules_unchecked": 2, "unreadable": 2}

_LONG_LOG = 20_000


def open_export(name: str) -> Export:
    """The export in a file, its events not yet parsed. Raises `BadDocument`."""
    return only_document(name).export()


def only_document(name: str) -> Document:
    """Raises `BadDocument` for a file of many."""
    with export_files.opened(name) as file:
        if file.single is None:
            raise BadDocument("it has an export on each line: give one of them, as `head -1` does")
        return file.single


def of_each_line(
    file: ExportFile, doing: str, function: Callable[[Document], T], jobs: int | None
) -> Generator[T]:
    """`function` of each export in a file, in order, on `jobs` cores and with a progress bar."""
    with closing(cores.in_order(function, file.documents(), jobs)) as results:
        yield from progress(results, doing, file.size, file.position)


def of_each_file(
    names: list[str], doing: str, function: Callable[[Document], T], jobs: int | None
) -> Generator[T]:
    """As `of_each_line`, for every export in these files."""
    done = 0.0

    def documents() -> Iterator[Document]:
        nonlocal done
        for number, name in enumerate(names):
            with export_files.opened(name) as file:
                for document in file.documents():
                    done = number + file.position() / (file.size or 1)
                    yield document

    with closing(cores.in_order(function, documents(), jobs)) as results:
        yield from progress(results, doing, None if "-" in names else len(names), lambda: done)


def with_progress(export: Export) -> AbstractContextManager[Iterable[Json]]:
    """The events, with a progress bar if they are many."""
    if len(export.events) < _LONG_LOG:
        return nullcontext(export.events)
    return closing(progress(export.events, "Verifying", len(export.events), unit="events"))


def add_keys(parser: CommandParser) -> None:
    parser.add_argument(
        "--key",
        dest="keys",
        action="append",
        default=[],
        type=public_key,
        metavar="HEX",
        help="a public key that you trust, from the server's /api/v1/keys; may be repeated",
    )


def public_key(text: str) -> str:
    key = text.strip().strip('"').lower()
    if not HEX_32.fullmatch(key):
        raise argparse.ArgumentTypeError(f"{text[:80]!a} is not a public key of 64 hex digits")
    return key
