"""The file in which a monitor keeps what it found, with the signed notes that show it."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from events.log import times


def path_for(state_file: Path, documents: dict[str, str]) -> Path:
    """Beside the state file. A run that sees the same again writes no second file."""
    digest = hashlib.sha256("".join(documents.values()).encode()).hexdigest()[:12]
    return state_file.with_name(f"{state_file.name}.evidence-{digest}.txt")


@contextmanager
def writing(path: Path, url: str, documents: dict[str, str]) -> Iterator[TextIO]:
    """The file, ready for the findings. Each document stands as it came, under its title."""
    with path.open("a", encoding="utf-8", newline="\n") as file:
        if not file.tell():
            for title, text in documents.items():
                print(f"# {title}\n{text.rstrip()}\n", file=file)
        print(f"# Found at {url}, {times.spell(times.now())}", file=file)
        yield file
        file.flush()
        os.fsync(file.fileno())
