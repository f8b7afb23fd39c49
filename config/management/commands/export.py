"""`turnlog export`."""

import re
import sys
from contextlib import closing
from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management.terminal import TurnlogCommand, progress
from events.bulk import cursors, lines
from events.bulk.selecting import Selection, moment
from events.engine import loading
from events.log import ids
from events.match.refusal import no_such_match
from events.players import names
from events.proof.exporting import Export
from games.kit import registry

_FILTERS = {
    "game": ("GAME", "only this game's"),
    "player": ("ID", "only this player's"),
    "since": ("TIME", "only those whose last event is at or after this date or time"),
    "until": ("TIME", "only those whose last event is before this date or time"),
    "after": ("CURSOR", "only those after the line that has this cursor"),
}


class Command(TurnlogCommand):
    help = "Print the whole log of a match that is over, or of every one, with its proof."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("match_id", nargs="?", metavar="MATCH", help="the match's id")
        parser.add_argument(
            "--all", action="store_true", help="every match but forks, private too, one to a line"
        )
        group = parser.add_argument_group("with --all")
        for name, (metavar, text) in _FILTERS.items():
            group.add_argument(f"--{name}", metavar=metavar, help=text)
        group.add_argument("--forks", action="store_true", help="add the forks")

    def handle(self, *, match_id: str | None, **given: Any) -> None:
        if (match_id is not None) == given["all"]:
            raise CommandError("give either a match's id, or --all", returncode=2)
        if match_id is None:
            _export_all(given)
            return
        if stray := [name for name in (*_FILTERS, "forks") if given[name]]:
            raise CommandError(f"--{stray[0]} goes with --all", returncode=2)
        database.prepare(create=False)
        if not re.fullmatch(ids.PATTERN, match_id):
            raise no_such_match()
        match = loading.load(match_id).match
        sys.stdout.buffer.writelines(Export(match, names=names.by_seat(match)).pieces())


def _export_all(given: dict[str, Any]) -> None:
    if given["game"] and given["game"] not in registry.slugs():
        raise CommandError(f"--game takes one of {', '.join(registry.slugs())}", returncode=2)
    if given["player"] and not re.fullmatch(ids.PATTERN, given["player"]):
        raise CommandError("--player takes a player's id", returncode=2)
    selection = Selection(
        caller=None,
        game=given["game"],
        player=given["player"],
        since=moment("--since", given["since"]),
        until=moment("--until", given["until"]),
        forks=given["forks"],
    )
    database.prepare(create=False)
    left_out: set[str] = set()
    found = lines.exports(selection, cursors.position(given["after"] or None), left_out.add)

    with closing(progress(filter(None, found), "Exporting", None)) as counted:
        output = sys.stdout.buffer
        output.writelines(lines.pieces(counted))
        output.flush()
    if left_out:
        raise CommandError(
            f"{len(left_out):,} match(es) can't be loaded, and were left out, such as "
            f"{min(left_out)}: `turnlog verify --all` says why"
        )
