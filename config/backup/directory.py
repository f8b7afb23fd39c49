"""Putting files in their places so that a crash, or a mistake, loses none."""

import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings


@contextmanager
def scratch(beside: Path) -> Iterator[Path]:
    """A private folder on the same disk: /tmp may be small, and a rename can't cross disks."""
    with tempfile.TemporaryDirectory(prefix=".turnlog-", dir=beside) as folder:
        yield Path(folder)


def data_directory() -> Path:
    folder: Path = settings.DATA_DIR
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def put(draft: Path, path: Path) -> None:
    """Rename a finished file into its place, durably."""
    _sync(draft)
    draft.replace(path)
    _sync(path.parent)


def install(unpacked: Path, names: Sequence[str]) -> Path | None:
    """Move these files into the data directory. Gives the folder that keeps those they replace."""
    folder = data_directory()
    # A journal that was left behind would be played into the new database.
    olds = [folder / f"{name}{end}" for name in names for end in ("-wal", "-shm", "-journal", "")]
    kept = None
    if olds := [old for old in olds if old.exists()]:
        stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
        kept = Path(tempfile.mkdtemp(prefix=f"replaced-{stamp}-", dir=folder))
        for old in olds:
            old.rename(kept / old.name)
    owner = folder.stat()
    for name in names:
        if os.geteuid() == 0:  # The server's user must still be able to read them.
            os.chown(unpacked / name, owner.st_uid, owner.st_gid)
        put(unpacked / name, folder / name)
    return kept


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
