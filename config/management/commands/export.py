"""`turnlog export`."""

import re
import sys
from typing import Any

from django.core.management import CommandParser

from config import database
from config.management.terminal import TurnlogCommand
from events.engine import loading
from events.log import ids
from events.match.refusal import no_such_match
from events.players import names
from events.proof.exporting import Export


class Command(TurnlogCommand):
    help = "Print the whole log of a match that is over, with its edition and a receipt."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("match_id", metavar="MATCH", help="the match's id")

    def handle(self, *, match_id: str, **_: Any) -> None:
        database.prepare(create=False)
        if not re.fullmatch(ids.PATTERN, match_id):
            raise no_such_match()
        match = loading.load(match_id).match
        sys.stdout.buffer.writelines(Export(match, names=names.by_seat(match)).pieces())
