"""A backup's file: a ZIP with a manifest, the database and the keys (docs/deploying.md)."""

import hashlib
import lzma
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, Annotated, Literal

import msgspec

from events.log import times

FORMAT = "turnlog-backup/1"
MANIFEST = "manifest.json"
DATABASE_FILES = {"sqlite": "turnlog.sqlite3", "postgresql": "postgresql.dump"}
KEY_FILES = ("signing.key", "secret.key")

_LARGEST_MANIFEST = _CHUNK = 1024 * 1024
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)

Vendor = Literal["sqlite", "postgresql"]
_Word = Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{1,200}\Z")]


class BadArchive(Exception):
    """Why a file can't be restored, in words that follow its name."""


class Member(msgspec.Struct, frozen=True):
    size: int
    sha256: str


class Manifest(msgspec.Struct, frozen=True):
    format: str
    release: _Word
    created_at: _Word
    database: Vendor
    migrations: list[_Word]
    files: dict[str, Member]


class _AnyManifest(msgspec.Struct):
    """What every version of the format will have."""

    format: _Word


def write(out: IO[bytes], vendor: Vendor, migrations: list[str], files: Mapping[str, Path]) -> None:
    """Write the files and their manifest to `out`, which may be a pipe."""
    members = {name: _describe(path) for name, path in files.items()}
    now = times.spell(times.now())
    manifest = Manifest(FORMAT, version("turnlog"), now, vendor, migrations, members)
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
        for name, path in files.items():
            archive.write(path, name)


def unpack(file: IO[bytes], folder: Path) -> Manifest:
    """Write out the database and the keys, each checked against its digest."""
    with _open(file) as archive:
        manifest = _manifest(archive)
        database = DATABASE_FILES[manifest.database]
        if database not in manifest.files:
            raise BadArchive(f"is damaged: its manifest does not list {database}")
        for name in (database, *KEY_FILES):  # Never a name that the file chooses.
            if name in manifest.files:
                _extract(archive, name, manifest.files[name], folder)
            elif name in archive.namelist():
                raise BadArchive(f"is damaged: its manifest does not list {name}")
    return manifest


def _open(file: IO[bytes]) -> zipfile.ZipFile:
    start = file.read(16)
    try:
        return zipfile.ZipFile(file)
    except _ZIP_FAULTS:
        pass
    if not start:
        raise BadArchive("is empty")
    if start.startswith(b"PK"):
        raise BadArchive("is cut short or damaged: its table of contents can't be read")
    if start.startswith((b"SQLite format 3", b"PGDMP")):
        raise BadArchive("is a bare database, not a file that `turnlog backup` wrote")
    if start.startswith(b"\x1f\x8b"):
        raise BadArchive("is compressed with gzip: if it holds a backup, unpack it first")
    if start.startswith((b"\xff\xfe", b"\xef\xbb\xbf")):
        raise BadArchive("was saved as text, as PowerShell's `>` does, which destroys a backup")
    raise BadArchive("is not a file that `turnlog backup` wrote")


def _manifest(archive: zipfile.ZipFile) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise BadArchive(f"is not a file that `turnlog backup` wrote: it has no {MANIFEST}")
    with _reading(MANIFEST), archive.open(MANIFEST) as member:
        text = member.read(_LARGEST_MANIFEST)
    try:
        found = msgspec.json.decode(text, type=_AnyManifest).format
    except (ValueError, RecursionError):
        found = ""
    if not found.startswith("turnlog-backup/"):
        raise BadArchive(f"is not a file that `turnlog backup` wrote: see its {MANIFEST}")
    if found != FORMAT:
        raise BadArchive(f"has the format {found}, which needs a later release of Turnlog")
    with _reading(MANIFEST):
        return msgspec.json.decode(text, type=Manifest)


def _extract(archive: zipfile.ZipFile, name: str, wanted: Member, folder: Path) -> None:
    if name not in archive.namelist():
        raise BadArchive(f"is damaged: {name} is missing from it")
    if archive.getinfo(name).file_size != wanted.size:
        raise BadArchive(f"is damaged: {name} is not of the size that its manifest gives")
    if wanted.size > shutil.disk_usage(folder).free:
        raise BadArchive(f"needs {wanted.size:,} bytes, more than are free in {folder.parent}")
    path = folder / name
    path.touch(mode=0o600)
    with path.open("wb") as out:
        for chunk in _chunks(archive, name):
            out.write(chunk)
    if _describe(path) != wanted:
        raise BadArchive(f"is damaged: {name} does not match its digest")


def _chunks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    with _reading(name), archive.open(name) as member:
        while chunk := member.read(_CHUNK):
            yield chunk


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS as error:
        cause = ascii(str(error))[1:-1][:200]
        raise BadArchive(f"is damaged: {name} can't be read ({cause})") from None


def _describe(path: Path) -> Member:
    with path.open("rb") as file:
        return Member(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())
