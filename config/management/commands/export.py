"""`turnlog export`."""

import re
import sys
from typing import Any

from django.core.management import CommandParser

from api.accounts import names
from config import database
from config.management.terminal import TurnlogCommand
from events import ids, pipeline
from events.export import export
from events.match.refusal import no_such_match


class Command(TurnlogCommand):
    help = "Print the whole log of a match that is over, with its edition and a receipt."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("match_id", metavar="MATCH", help="the match's id")

    def handle(self, *, match_id: str, **_: Any) -> None:
        database.prepare(create=False)
        if not re.fullmatch(ids.PATTERN, match_id):
            raise no_such_match()
        match = pipeline.load(match_id).match
        sys.stdout.buffer.write(export(match, names=names.by_seat(match)))
