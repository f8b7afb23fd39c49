"""A backup's file is read exactly, or refused with its cause."""

import gzip
import io
import json
import zipfile

import pytest

from config.backup import archive
from config.backup.archive import BadArchive

FILES = {"turnlog.sqlite3": b"rows " * 50, "signing.key": b"ab" * 32}


@pytest.fixture
def whole(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("files"), io.BytesIO()
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    archive.write(out, "sqlite", ["api.0001_initial"], {name: folder / name for name in FILES})
    return out.getvalue()


def unpack(data, folder):
    for file in folder.iterdir():
        file.unlink()
    archive.unpack(io.BytesIO(data), folder)
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def rezipped(data, members=(), **manifest):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        files = {name: old.read(name) for name in old.namelist()}
    files["manifest.json"] = json.dumps(json.loads(files["manifest.json"]) | manifest)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as new:
        for name, content in (files | dict(members)).items():
            if content is not None:
                new.writestr(name, content)
    return out.getvalue()


def test_a_cut_at_any_byte_is_refused(whole, tmp_path):
    for length in range(2, len(whole)):
        with pytest.raises(BadArchive, match="cut short"):
            unpack(whole[:length], tmp_path)


def test_no_changed_byte_changes_what_is_restored(whole, tmp_path):
    refusals = 0
    for place in range(len(whole)):
        damaged = bytearray(whole)
        damaged[place] ^= 1 << place % 8
        try:
            assert unpack(damaged, tmp_path) == FILES
        except BadArchive:
            refusals += 1
    assert refusals > len(whole) / 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: b"", "is empty"),
        (lambda _: b"hello", "not a file that `turnlog backup` wrote"),
        (lambda _: b"SQLite format 3\0...", "bare database"),
        (gzip.compress, "gzip"),
        (lambda z: z.decode("latin-1").encode("utf-16"), "saved as text"),
        (lambda z: rezipped(z, {"manifest.json": None}), "has no manifest.json"),
        (lambda z: rezipped(z, {"manifest.json": "[" * 9999}), "see its manifest.json"),
        (lambda z: rezipped(z, format="turnlog-backup/2"), "needs a later release"),
        (lambda z: rezipped(z, database="oracle"), "manifest.json can't be read"),
        (lambda z: rezipped(z, files={}), "does not list turnlog.sqlite3"),
        (lambda z: rezipped(z, {"signing.key": None}), "signing.key is missing"),
        (lambda z: rezipped(z, {"signing.key": "cd" * 32}), "does not match its digest"),
        (lambda z: rezipped(z, {"signing.key": "0" * 10**6}), "not of the size"),
    ],
)
def test_a_refusal_names_its_cause(whole, tmp_path, change, cause):
    with pytest.raises(BadArchive, match=cause):
        unpack(change(whole), tmp_path)


def test_only_the_files_of_the_format_are_written(whole, tmp_path):
    (inside := tmp_path / "inside").mkdir()
    assert unpack(rezipped(whole, {"../outside": "x", "__MACOSX/._a": "x"}), inside) == FILES
    assert list(tmp_path.iterdir()) == [inside]
