"""A monitor's state file: a SQLite database with every entry that it has checked."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from events.transparency import merkle
from events.transparency.checkpoints import Checkpoint, LogKey
from events.transparency.entries import Entry
from events.transparency.merkle import WIDTH

_APPLICATION_ID = 0x544C4D31
"""Marks the file, in its first layout: `TLM1`."""

_SCHEMA = (
    "CREATE TABLE head (tree INTEGER PRIMARY KEY, key TEXT, checkpoint TEXT)",
    """CREATE TABLE entry (tree, number, match, seq, text, PRIMARY KEY (tree, number))
        WITHOUT ROWID""",
    "CREATE INDEX entry_by_match ON entry (tree, match, number)",
    "CREATE TABLE hash (tree, level, number, hash, PRIMARY KEY (tree, level, number))",
    f"PRAGMA application_id = {_APPLICATION_ID}",
)
_IN_TILE = f"number >= :tile * {WIDTH} AND number < (:tile + 1) * {WIDTH} ORDER BY number"
_OF_ITS_MATCH = """
    SELECT text FROM entry INDEXED BY entry_by_match WHERE tree = :new AND match = old.match
"""
_DIFFERENCES = f"""
    SELECT number, text, coalesce(
        ({_OF_ITS_MATCH} AND seq = old.seq), ({_OF_ITS_MATCH} ORDER BY number LIMIT 1))
    FROM entry old WHERE tree = :old AND NOT EXISTS ({_OF_ITS_MATCH} AND text = old.text)
"""
ADVICE = "Put back a copy of it, or delete it to trust the log as it is now"
_DAMAGED = f"it is damaged. {ADVICE}"


@contextmanager
def _as_damage() -> Iterator[None]:
    """SQLite has no checksums, so a damaged row shows as a value that no run would have stored."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError):
        raise sqlite3.DatabaseError(_DAMAGED) from None


class State:
    """One run's transaction on the file. Nothing in it changes unless the run calls `keep`."""

    def __init__(self, path: Path) -> None:
        """Raises `sqlite3.Error`."""
        self._made: Path | None = None
        """The file, from when this run makes it until it keeps something there."""
        with suppress(OSError):  # It exists, or SQLite will say what is wrong.
            path.touch(exist_ok=False)
            self._made = path
        self._database = sqlite3.connect(path, isolation_level=None, timeout=1)
        try:
            with _as_damage():
                self._open()
        except sqlite3.Error:
            self.close()
            raise

    def _open(self) -> None:
        self._database.execute("BEGIN IMMEDIATE")
        if not self._database.execute("SELECT 1 FROM sqlite_schema").fetchone():
            if not self._made:
                raise sqlite3.DatabaseError(f"it is empty. {ADVICE}")
            for statement in _SCHEMA:
                self._database.execute(statement)
        if self._database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
            raise sqlite3.DatabaseError("it is another program's database")
        heads = self._database.execute("SELECT * FROM head ORDER BY tree").fetchall()
        self.keys = [LogKey.read(key) for _, key, _ in heads]
        """Each key that was trusted, the present one last."""
        self.checkpoint = Checkpoint.read(heads[-1][2]) if heads else None
        self.copy = Copy(self._database, heads[-1][0] if heads else 1)
        kept, self._kept_size = self.checkpoint, self.copy.size
        if self.copy.size != (kept.size if kept else 0) or (
            kept
            and not (kept.is_signed_by(self.keys[-1]) and self.copy.root(kept.size) == kept.root)
        ):
            raise sqlite3.DatabaseError(_DAMAGED)

    def require_undamaged(self) -> None:
        """Raises `sqlite3.Error`. It reads the whole file, so it is for before a log is accused."""
        with _as_damage():
            sound = self._database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            if not (sound and self.copy.agrees_with_itself(self._kept_size)):
                raise sqlite3.DatabaseError(_DAMAGED)

    def empty_copy(self) -> "Copy":
        return Copy(self._database, self.copy.id + 1)

    def keep(self, copy: "Copy", key: LogKey, checkpoint: Checkpoint) -> None:
        row = copy.id, str(key), checkpoint.note
        self._database.execute("INSERT OR REPLACE INTO head VALUES (?, ?, ?)", row)
        for table in ("entry", "hash"):
            self._database.execute(f"DELETE FROM {table} WHERE tree < ?", (copy.id,))
        self._database.execute("COMMIT")
        self._made = None

    def close(self) -> None:
        self._database.close()
        if self._made:
            self._made.unlink(missing_ok=True)


class Copy:
    """The entries and upper hashes of one tree."""

    def __init__(self, database: sqlite3.Connection, id_: int) -> None:
        self._database, self.id = database, id_
        last = database.execute("SELECT max(number) FROM entry WHERE tree = ?", (id_,)).fetchone()
        self.size: int = 0 if last[0] is None else last[0] + 1

    def root(self, size: int) -> bytes:
        return merkle.Tree(self._hashes).root(size)

    def leaf(self, number: int) -> bytes:
        """An entry's hash, or no bytes if there is no such entry."""
        tile, place = divmod(number, WIDTH)
        return b"".join(self._hashes(0, tile)[place : place + 1])

    def extend(self, texts: Iterable[bytes]) -> None:
        old_size = self.size
        for text in texts:
            row = self.id, self.size, *_match_and_seq(text), text
            self._database.execute("INSERT INTO entry VALUES (?, ?, ?, ?, ?)", row)
            self.size += 1
        for upper in merkle.Tree(self._hashes).completed(old_size, self.size):
            self._database.execute("INSERT INTO hash VALUES (?, ?, ?, ?)", (self.id, *upper))

    def agrees_with_itself(self, size: int) -> bool:
        """Whether the columns and upper hashes of the first entries are what their texts give."""
        query = "SELECT match, seq, text FROM entry WHERE tree = ? AND number < ?"
        rows = self._database.execute(query, (self.id, size))
        return all(row[:2] == _match_and_seq(row[2]) for row in rows) and all(
            self._hashes(level, number // WIDTH)[number % WIDTH] == hash_
            for level, number, hash_ in merkle.Tree(self._hashes).completed(0, size)
        )

    def cut_back(self, size: int) -> None:
        """Forget the entries from `size` on. The copy is then only good for comparing."""
        self._database.execute("DELETE FROM entry WHERE tree = ? AND number >= ?", (self.id, size))

    def with_earlier(self, start: int) -> Iterator[tuple[int, bytes, bytes | None]]:
        """From `start` on: each entry's number and text, and its match's entry before it."""
        return self._database.execute(
            """SELECT number, text, (
                SELECT text FROM entry INDEXED BY entry_by_match
                WHERE tree = e.tree AND match = e.match AND number < e.number
                ORDER BY number DESC LIMIT 1)
            FROM entry e WHERE tree = ? AND number >= ? ORDER BY number""",
            (self.id, start),
        )

    def lacking_in(self, new: "Copy") -> Iterator[tuple[int, bytes, bytes | None]]:
        """Each entry that `new` lacks: its number, its text, and what `new` has for its match."""
        return self._database.execute(_DIFFERENCES, {"old": self.id, "new": new.id})

    def of_match(self, digest: str) -> list[bytes]:
        query = "SELECT text FROM entry INDEXED BY entry_by_match WHERE tree = ? AND match = ?"
        return [text for (text,) in self._database.execute(query, (self.id, bytes.fromhex(digest)))]

    def _hashes(self, level: int, tile: int) -> list[bytes]:
        given = {"tree": self.id, "level": level, "tile": tile}
        if level == 0:
            query = f"SELECT text FROM entry WHERE tree = :tree AND {_IN_TILE}"
            return [merkle.leaf_hash(text) for (text,) in self._database.execute(query, given)]
        query = f"SELECT hash FROM hash WHERE tree = :tree AND level = :level AND {_IN_TILE}"
        return [hash_ for (hash_,) in self._database.execute(query, given)]


def _match_and_seq(text: bytes) -> tuple[bytes | None, int | None]:
    entry = Entry.read(text)
    return (bytes.fromhex(entry.match), entry.seq) if entry else (None, None)
