"""`turnlog replay`."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from api.matches.audience import Audience
from api.matches.rendering import sheet_lines
from config.management import proofs
from config.management.terminal import TurnlogCommand, positive
from events.engine.results import Committed
from events.match import sight
from events.match.access import Caller, Listing
from events.match.state import Match
from events.proof.replaying import Replay, errors_at
from events.proof.wording import printable, quote
from games.kit import EVERYTHING, LANGUAGES, SPECTATOR, BadDocument, Catalog, Viewer, Voice

_ = Catalog(__file__)

_NOT_IN_A_LOG = ("now", "visibility", "rematch", "host", "rated")
_ISOLATE = re.compile("\u2068([^\u2068\u2069]*)\u2069")


class Command(TurnlogCommand):
    help = "Tell an exported match in words, or print its state. It needs no database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="FILE", help="an export; - for stdin")
        parser.add_argument("--at", type=positive, metavar="SEQ", help="stop after this event")
        parser.add_argument(
            "--as",
            dest="seat",
            default="all",
            metavar="SEAT",
            help="see only what this seat (from 0) or a `spectator` saw; default: all",
        )
        parser.add_argument("--lang", choices=LANGUAGES, default="en")
        parser.add_argument("--json", action="store_true", help="print the Match, as the API does")

    def handle(self, *, name: str, at: int | None, seat: str, lang: str, **given: Any) -> None:
        try:
            export = proofs.open_export(name)
            replay, last = Replay(export), len(export.events)
            if at and at > last:
                raise BadDocument(f"--at must be from 1 to {last}, its last event")
            lines = _state if given["json"] else _story
            for line in lines(replay, at or last, _viewer(replay.match, seat), lang):
                self.stdout.write(_printable_line(line))
        except BadDocument as error:
            raise CommandError(printable(f"{name}: {error}"), returncode=2) from None


def _printable_line(line: str) -> str:
    """As `printable`, but keeping each pair of marks that sets a right-to-left name apart."""
    parts = map(printable, _ISOLATE.split(line))
    return "".join(f"\u2068{part}\u2069" if n % 2 else part for n, part in enumerate(parts))


def _viewer(match: Match, wanted: str) -> Viewer:
    seats = {str(seat): seat for seat in range(len(match.seats))}
    viewers = seats | {"spectator": SPECTATOR, "all": EVERYTHING}
    if wanted not in viewers:
        raise BadDocument(f"--as must be one of {', '.join(viewers)}, not {quote(wanted)}")
    return viewers[wanted]


def _story(replay: Replay, until: int, viewer: Viewer, lang: str) -> Iterator[str]:
    names = [name and printable(name) for name in replay.names()]
    match, voice = replay.match, Voice(lang, names, replay.bots())
    seats = ", ".join(voice.seat(seat) for seat in range(len(match.seats)))
    yield voice.say(_("{game}, match {id}", game=match.game.name, id=match.id[:64]))
    yield voice.say(_("Seats: {names}", names=seats))
    width, day = len(str(until)), ""
    for entry in replay.entries(until):
        with errors_at(entry.seq):
            text = sight.show(match, entry, viewer, voice).text
        if entry.at[:10] != day:
            day = entry.at[:10]
            yield from ("", f"{day} (UTC)")
        yield f"{entry.seq:>{width}}  {entry.at[11:19]}  {text}"
    with errors_at(until):
        sheets = list(_sheets(match, voice))
    yield from sheets


def _sheets(match: Match, voice: Voice) -> Iterator[str]:
    for standing in sorted(match.standings or (), key=lambda standing: standing.rank):
        yield from ("", f"{standing.rank}. {voice.seat(standing.seat)} ({standing.score})")
        for line in sheet_lines(match, standing, voice):
            yield f"  {'' if line.points is None else line.points:>10}  {line.text}"


def _state(replay: Replay, until: int, viewer: Viewer, lang: str) -> Iterator[str]:
    for _entry in replay.entries(until):
        pass
    audience = Audience(
        Committed(replay.match, Listing()), Caller(), lang, None, replay.names_now()
    )
    audience.viewer = viewer  # Whoever has the file has all that was hidden.
    with errors_at(until):
        shown = msgspec.to_builtins(audience.match(), str_keys=True)
    state = {field: value for field, value in shown.items() if field not in _NOT_IN_A_LOG}
    yield from json.dumps(state, indent=2).splitlines()
