"""Reading the files that a command is given."""

import sys
from pathlib import Path

from games.kit import BadDocument, Json
from games.kit.documents import MAX_DEPTH, read_json

MIB = 1024 * 1024


def read_document(name: str, limit: int, deepest: int = MAX_DEPTH) -> Json:
    """JSON as people save it, from a file or, for `-`, standard input. Raises `BadDocument`."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        elif Path(name).stat().st_size > limit:
            data = None
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise BadDocument(f"can't be read: {error.strerror}") from None
    if data is None or len(data) > limit:
        raise BadDocument(f"larger than {limit // MIB} MiB, which is the most that is read")
    return read_json(data, deepest)
