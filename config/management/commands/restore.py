"""`turnlog restore`."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection

from config import database
from config.backup import archive, directory, embedded, keys, move, postgresql, schema
from config.backup.archive import BadArchive, Manifest
from config.management.terminal import TurnlogCommand
from events.players.models import Player
from events.storage import history
from events.transparency import origin


class Command(TurnlogCommand):
    help = "Bring a backup back. With DATABASE_URL set, an embedded one moves to PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="FILE", help="a backup, or - for standard input")
        one = parser.add_mutually_exclusive_group()
        one.add_argument(
            "--replace", action="store_true", help="replace the data and keys that are here"
        )
        one.add_argument("--check", action="store_true", help="only check that the file is whole")

    def handle(self, *, name: str, replace: bool, check: bool, **_: Any) -> None:
        try:
            with directory.scratch(directory.data_directory()) as scratch:
                manifest = _unpack(name, scratch)
                made = f"made at {manifest.created_at} by Turnlog {manifest.release}"
                if check:
                    if manifest.database == "postgresql" and shutil.which("pg_restore"):
                        postgresql.contents(scratch / archive.DATABASE_FILES["postgresql"])
                    print(f"The backup is whole: {manifest.database}, {made}.")
                    return
                signing_key = keys.on_file()
                notes = _restore(manifest, scratch, replace)
        except BadArchive as error:
            shown = "standard input" if name == "-" else name
            raise CommandError(f"{shown} {error}. Nothing was changed.") from None
        except OSError as error:
            raise CommandError(f"can't write to TURNLOG_DATA_DIR: {error}") from None
        database.prepare()
        notes += keys.retire(signing_key)
        notes.append(f"The transparency log goes on under the new origin {origin.renew()}.")
        players, matches = Player.objects.count(), history.count()
        held = f"{players:,} player{'s' * (players != 1)} and "
        held += f"{matches:,} match{'es' * (matches != 1)}"
        print(f"Restored {held} from the backup {made}.", *notes, sep="\n")


def _unpack(name: str, scratch: Path) -> Manifest:
    try:
        source = sys.stdin.buffer if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise BadArchive(f"can't be read: {error.strerror}") from None
    with source, tempfile.TemporaryFile(dir=scratch) as spool:
        if not source.seekable():
            shutil.copyfileobj(source, spool)
            spool.seek(0)
        manifest = archive.unpack(source if source.seekable() else spool, scratch)
    if schema.from_a_later_release(manifest.migrations):
        raise BadArchive(f"needs Turnlog {manifest.release}, which made it, or a later release")
    if manifest.database == "sqlite":
        embedded.bring_up_to_date(scratch / archive.DATABASE_FILES["sqlite"])
    return manifest


def _restore(manifest: Manifest, scratch: Path, replace: bool) -> list[str]:
    unpacked = scratch / archive.DATABASE_FILES[manifest.database]
    into_sqlite = connection.vendor == "sqlite"
    if into_sqlite and manifest.database != "sqlite":
        raise BadArchive("holds a PostgreSQL database: set DATABASE_URL to say where it goes")
    names, notes = keys.plan(scratch)
    _require_room(names, replace)
    if into_sqlite:
        names.append(unpacked.name)
    elif manifest.database == "sqlite":
        database.prepare()
        move.copy_into_postgresql(unpacked)
        if (settings.DATA_DIR / unpacked.name).exists():
            (settings.DATA_DIR / database.MOVED).touch()
            notes.append("The SQLite database here is kept, and commands now refuse to use it.")
    else:
        postgresql.load(unpacked)
    if kept := directory.install(scratch, names):
        notes.append(f"The files that it replaced are in {kept}.")
    return notes


def _require_room(key_names: list[str], replace: bool) -> None:
    if connection.vendor == "sqlite":
        in_use, holds_data = embedded.survey(database.sqlite_file())
    else:
        database.require_utf8()
        in_use, holds_data = postgresql.survey()
    if in_use:
        raise CommandError("the database is in use: stop every server and worker first")
    if replace:
        return
    if holds_data:
        place = connection.settings_dict["NAME"]
        raise CommandError(f"the database {place} holds data: add --replace to replace it")
    for name in key_names:
        if (path := settings.DATA_DIR / name).exists():
            raise CommandError(f"{path} is not the backup's key: add --replace to replace it")
