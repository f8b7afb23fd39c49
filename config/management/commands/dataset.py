"""`turnlog dataset`."""

import pickle
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import IO, Any

import msgspec
from django.core.management import CommandParser

from config.management import cores, export_files
from config.management.decisions import decisions
from config.management.export_files import Document
from config.management.line_order import Field, NewFieldsFirst, fields_of
from config.management.terminal import TurnlogCommand, progress
from events.proof.wording import printable
from games.kit import BadDocument

_encode = msgspec.json.Encoder().encode


class _Receipt(msgspec.Struct):
    match: str
    seq: int


class _Receipted(msgspec.Struct):
    receipt: _Receipt


class Command(TurnlogCommand):
    help = "Print each decision in some exports, with what its seat saw, as JSON Lines."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.epilog = "Exit status: 0, or 2 if an export was left out."
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="an export, or one to a line; - for stdin"
        )
        cores.add_jobs(parser)

    def handle(self, *, files: list[str], jobs: int | None, **_: Any) -> None:
        failed = False
        with tempfile.TemporaryFile() as spool, tempfile.TemporaryFile() as waiting:
            output = NewFieldsFirst(sys.stdout.buffer, waiting)
            sources = _Sources(files, spool)
            total, repeats = _repeats(sources.first_pass())
            wanted = (each for n, each in enumerate(sources.second_pass()) if n not in repeats)
            with (
                closing(cores.in_order(_rows, wanted, jobs)) as results,
                closing(progress(results, "Replaying", total - len(repeats))) as counted,
            ):
                for rows, fields, error in counted:
                    output.write(rows, fields)
                    if error:
                        failed = True
                        print(printable(f"turnlog: {error}"), file=sys.stderr)
            output.finish()
        if failed:
            sys.exit(2)


class _Sources:
    """The files' exports, twice over. What came from a pipe is kept in `spool` meanwhile."""

    def __init__(self, names: list[str], spool: IO[bytes]) -> None:
        self._names, self._spool = names, spool
        self._spooled = [0] * len(names)

    def first_pass(self) -> Iterator[Document]:
        for index, name in enumerate(self._names):
            with export_files.opened(name) as file:
                for document in file.documents():
                    if name == "-" or file.size is None:
                        pickle.dump(document, self._spool)
                        self._spooled[index] += 1
                    yield document

    def second_pass(self) -> Iterator[Document]:
        self._spool.seek(0)
        for name, spooled in zip(self._names, self._spooled, strict=True):
            if spooled:
                yield from (pickle.load(self._spool) for _ in range(spooled))
            else:
                with export_files.opened(name) as file:
                    yield from file.documents()


def _repeats(documents: Iterator[Document]) -> tuple[int, set[int]]:
    """How many there are, and the index of each that is not the latest export of its match."""
    latest: dict[str, tuple[int, int]] = {}
    repeats, index = set(), -1
    for index, document in enumerate(progress(documents, "Reading", None)):
        if receipt := _receipt(document):
            this = receipt.seq, index
            if (other := latest.setdefault(receipt.match, this)) != this:
                repeats.add(min(this, other)[1])
                latest[receipt.match] = max(this, other)
    return index + 1, repeats


def _receipt(document: Document) -> _Receipt | None:
    """The quick way reads plain UTF-8 alone."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        return msgspec.json.decode(document.text, type=_Receipted).receipt
    with suppress(BadDocument, msgspec.ValidationError, UnicodeError):
        return msgspec.convert(document.export().receipt, _Receipt)
    return None


def _rows(document: Document) -> tuple[list[bytes], set[Field], str | None]:
    """An export's lines and their fields, or none and why."""
    try:
        lines = [_encode(each) + b"\n" for each in decisions(document.export())]
    except (BadDocument, UnicodeEncodeError) as error:
        return [], set(), f"{document.subject} was left out: {error}"
    return lines, fields_of(lines), None
