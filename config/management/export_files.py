"""Reading a file that is one export, or JSON Lines with an export to a line; gzipped or not."""

import gzip
import io
import json
import os
import re
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from config.management.files import MIB
from events.proof import exports
from events.proof.exports import LARGEST, Export
from events.proof.lazy_json import read_lazily
from games.kit import BadDocument

_GZIP = b"\x1f\x8b"
_TOO_LARGE = f"larger than {LARGEST // MIB} MiB, which is the most that is read"
_NOT_AN_ARRAY = "it is an array. Give one export, or one on each line, as `jq -c '.[]'` writes them"
_NO_FURTHER = "Nothing after it was read"
_LINES_LOOKED_AT = 100
"""A file is JSON Lines if one of its first lines is a whole export, and not its only line."""
_LONGEST_SKIPPED = 4 * LARGEST
_MOST_BLANK_LINES = 100_000
_MOST_VALUES = 8_000_000
"""Twice those of a real export of the largest size. Each takes tens of bytes once it is parsed."""
_ARRAY = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+\[[\s\0]*+\{")
"""How an array of objects starts, in any of JSON's encodings."""
_READ_ERRORS = OSError, EOFError, zlib.error, UnicodeError


class Document(msgspec.Struct, frozen=True):
    """One export's text, or why it could not be had."""

    file: str
    line: int | None
    """None where the file is this one export."""
    text: bytes = b""
    error: str | None = None

    @property
    def subject(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"

    def export(self) -> Export:
        """Its parts, the events not yet parsed. Raises `BadDocument`."""
        if self.error:
            raise BadDocument(self.error)
        if _ARRAY.match(self.text):
            raise BadDocument(_NOT_AN_ARRAY)
        if len(self.text) > _MOST_VALUES and sum(map(self.text.count, b",[{")) > _MOST_VALUES:
            raise BadDocument(f"it has over {_MOST_VALUES:,} values, which no export has")
        try:
            return exports.read_export(read_lazily(self.text, "events", exports.DEEPEST))
        except BadDocument as error:
            if self.line is None:
                raise
            raise BadDocument(str(error).replace("at line 1, column", "at column", 1)) from None


class _Whole(msgspec.Struct):
    format: str
    events: msgspec.Raw


class _Rewinding(io.RawIOBase):
    """A stream that gives `head`, which was already read from `rest`, and then what follows."""

    def __init__(self, head: bytes, rest: Any) -> None:
        self._head, self._rest = head, rest
        self.kept: io.BytesIO | None = None
        """While it is set, a copy of what has been read, up to just past `LARGEST`."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head[: len(buffer)] or self._rest.read1(len(buffer))
        self._head = self._head[len(data) :]
        if self.kept is not None and self.kept.tell() <= LARGEST:
            self.kept.write(data)
        buffer[: len(data)] = data
        return len(data)


class ExportFile:
    """An open file, which is either `single`, or read once through `documents`."""

    def __init__(self, name: str, closing: ExitStack) -> None:
        self.name = name
        self.size: int | None = None
        """In bytes as it is stored. None for a pipe."""
        self.single: Document | None = None
        self._lines: Iterator[Document] = iter(())
        self._failure: Exception | None = None
        """What stopped the reading of bytes, after which the file gives no more."""
        try:
            self._file = (
                sys.stdin.buffer if name == "-" else closing.enter_context(Path(name).open("rb"))  # noqa: SIM115
            )
            self._look()
        except _READ_ERRORS as error:
            self.single = Document(name, None, error=_cause(error))

    def documents(self) -> Iterator[Document]:
        """Each export in it. Blank lines are passed over."""
        return iter([self.single]) if self.single else self._lines

    def position(self) -> int:
        """How much of `size` has been read."""
        return self._file.tell() if self.size else 0

    def _look(self) -> None:
        source: Any = self._file
        if source.seekable() and stat.S_ISREG((found := os.fstat(source.fileno())).st_mode):
            self.size = found.st_size
        head = source.read(4)
        if head.startswith(_GZIP):
            source = gzip.GzipFile(fileobj=io.BufferedReader(_Rewinding(head, source)))
            head = source.read(4)
        stream = _Rewinding(head, source)
        stream.kept = kept = io.BytesIO()
        text = io.TextIOWrapper(
            io.BufferedReader(stream), json.detect_encoding(head), "surrogateescape"
        )
        first: list[Document] = []
        lines, whole = self._read_lines(text), False
        for line in lines:
            if not first and line.text.strip() == b"[":
                break  # The array's last item would pass for a line.
            first.append(line)
            whole = whole or _is_whole(line.text)
            if whole and len(first) > 1:
                stream.kept = None
                self._lines = chain(first, lines)
                return
            if len(first) == _LINES_LOOKED_AT or (not whole and kept.tell() > LARGEST):
                break
        if self._failure:
            raise self._failure
        first.clear()
        while kept.tell() <= LARGEST and stream.read(MIB):
            pass
        fits = kept.tell() <= LARGEST
        self.single = Document(
            self.name, None, kept.getvalue() if fits else b"", None if fits else _TOO_LARGE
        )

    def _read_lines(self, text: io.TextIOWrapper) -> Iterator[Document]:
        number = blanks = 0
        try:
            while True:
                number += 1
                if not (line := text.readline(LARGEST + 1)):
                    return
                ended = line.endswith("\n") or len(line) <= LARGEST
                data = line.encode(errors="surrogateescape").rstrip(b"\n")
                del line
                if len(data) > LARGEST:
                    del data
                    yield Document(self.name, number, error=_TOO_LARGE)
                    if not (ended or _skip_line(text)):
                        yield Document(self.name, number, error=f"it has no end. {_NO_FURTHER}")
                        return
                elif data and not data.isspace():
                    blanks = 0
                    yield Document(self.name, number, data)
                elif (blanks := blanks + 1 + len(data) // 1024) > _MOST_BLANK_LINES:
                    yield Document(self.name, number, error=f"too many blank lines. {_NO_FURTHER}")
                    return
        except _READ_ERRORS as error:
            self._failure = None if isinstance(error, UnicodeError) else error
            yield Document(self.name, number, error=f"{_cause(error)}. {_NO_FURTHER}")


@contextmanager
def opened(name: str) -> Iterator[ExportFile]:
    """The file or, for `-`, standard input. One that can't be read is a `single` with an error."""
    with ExitStack() as closing:
        yield ExportFile(name, closing)


def _is_whole(line: bytes) -> bool:
    try:
        msgspec.json.decode(line, type=_Whole)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return False
    return True


def _skip_line(text: io.TextIOWrapper) -> bool:
    """Read past the rest of a line. False if it goes on for too long."""
    for _ in range((_LONGEST_SKIPPED - LARGEST) // MIB):
        part = text.readline(MIB)
        if not part or part.endswith("\n"):
            return True
    return False


def _cause(error: Exception) -> str:
    match error:
        case EOFError():
            return "the gzip file is cut short"
        case gzip.BadGzipFile() | zlib.error():
            return f"the gzip file is damaged ({error})"
        case OSError():
            return f"can't be read: {error.strerror}"
    return "the text is damaged, or cut short within a character"
