"""Reading the files that a command is given."""

import sys
from contextlib import nullcontext
from pathlib import Path

from games.kit import BadDocument, Json
from games.kit.documents import MAX_DEPTH, read_json

MIB = 1024 * 1024


def read_bytes(name: str, limit: int) -> bytes:
    """The content of a file or, for `-`, of standard input. Raises `BadDocument`."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadDocument(f"can't be read: {error.strerror}") from None
    if len(data) > limit:
        raise BadDocument(f"larger than {limit // MIB} MiB, which is the most that is read")
    return data


def read_document(name: str, limit: int, deepest: int = MAX_DEPTH) -> Json:
    """The JSON in a file. Raises `BadDocument`."""
    return read_json(read_bytes(name, limit), deepest)
