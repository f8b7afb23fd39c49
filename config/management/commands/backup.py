"""`turnlog backup`."""

import sys
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection

from config import database
from config.backup import archive, directory, embedded, keys, postgresql
from config.management.terminal import TurnlogCommand


class Command(TurnlogCommand):
    help = "Write the database and the keys to one file. Servers may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="FILE", help="a ZIP file, or - for standard output")
        parser.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")

    def handle(self, *, name: str, replace: bool, **_: Any) -> None:
        try:
            if name == "-":
                print(*_to_standard_output(), sep="\n", file=sys.stderr)
            else:
                print(*_to_file(Path(name), replace), sep="\n")
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            raise CommandError(f"can't write {name}: {error.strerror}{place}") from None


def _to_standard_output() -> list[str]:
    if sys.stdout.isatty():
        raise CommandError("standard output is a terminal: name a file, or redirect it")
    with directory.scratch(directory.data_directory()) as scratch:
        notes = _write(sys.stdout.buffer, scratch)
    sys.stdout.buffer.flush()
    return ["Wrote the backup.", *notes]


def _to_file(path: Path, replace: bool) -> list[str]:
    if path.exists() and not path.is_file():
        raise CommandError(f"{path} is not a file: name one, such as turnlog.zip")
    if not path.parent.is_dir():
        raise CommandError(f"there is no folder {path.parent}")
    own = ("turnlog.sqlite3", *archive.KEY_FILES)
    if path.resolve().parent == settings.DATA_DIR and path.name.startswith(own):
        raise CommandError(f"{path} is a name that the server uses: choose another")
    if path.exists() and not replace:
        raise CommandError(f"{path} exists: choose another name, or add --replace")
    with directory.scratch(path.parent) as scratch:
        draft = scratch / "draft"
        draft.touch(mode=0o600)
        with draft.open("wb") as out:
            notes = _write(out, scratch)
        directory.put(draft, path)
    size = path.stat().st_size
    source = f"the {connection.display_name} database {connection.settings_dict['NAME']}"
    wrote = f"Wrote {path} ({size:,} bytes) from {source}."
    return [f"{wrote} Keep it as secret as the server's own disk.", *notes]


def _write(out: IO[bytes], scratch: Path) -> list[str]:
    """Write the backup. It never migrates, so a new release can back up before it upgrades."""
    vendor: archive.Vendor = "sqlite" if connection.vendor == "sqlite" else "postgresql"
    copy = scratch / archive.DATABASE_FILES[vendor]
    if vendor == "sqlite":
        migrations = embedded.dump(database.sqlite_file(), copy)
    else:
        migrations = postgresql.dump(copy)
    files, notes = keys.collect(scratch)
    archive.write(out, vendor, migrations, {copy.name: copy, **files})
    return notes
