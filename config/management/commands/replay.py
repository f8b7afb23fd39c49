"""`turnlog replay`."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from api.matches.rendering import sheet_lines
from api.replay import opening, recording
from api.replay.html_file import html_file
from config.management import proofs
from config.management.terminal import TurnlogCommand, positive, progress
from events.match import sight
from events.match.narration import is_filler
from events.match.state import Match
from events.proof.replaying import Replay, errors_at
from events.proof.wording import printable, quote
from games.kit import LANGUAGES, BadDocument, Catalog, Viewer, Voice

_ = Catalog(__file__)

_ISOLATE = re.compile("\u2068([^\u2068\u2069]*)\u2069")


class Command(TurnlogCommand):
    help = "Tell an exported match in words, print its state, or save it as a web page."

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
        form = parser.add_mutually_exclusive_group()
        form.add_argument("--brief", action="store_true", help="leave out the log's bookkeeping")
        form.add_argument("--json", action="store_true", help="print the Match, as the API does")
        form.add_argument(
            "--html", metavar="OUT", help="verify it, and write a page that needs no server"
        )
        proofs.add_keys(parser)

    def handle(self, *, name: str, html: str | None, keys: list[str], **given: Any) -> None:
        if html is not None and (given["at"] or given["seat"] != "all"):
            why = "--html keeps every moment and every seat's cards: drop --at and --as"
            raise CommandError(why, returncode=2)
        if html is None and keys:
            raise CommandError("only --html checks the log: drop --key", returncode=2)
        try:
            if html is None:
                self._tell(name, **given)
            else:
                self._save(name, Path(html), keys, given["lang"])
        except BadDocument as error:
            raise CommandError(printable(f"{name}: {error}"), returncode=2) from None

    def _tell(self, name: str, at: int | None, seat: str, lang: str, **given: Any) -> None:
        export = proofs.open_export(name)
        replay, last = Replay(export), len(export.events)
        if at and at > last:
            raise BadDocument(f"--at must be from 1 to {last}, its last event")
        asked = replay, at or last, _viewer(replay.match, seat), lang
        for line in _state(*asked) if given["json"] else _story(*asked, given["brief"]):
            self.stdout.write(_printable_line(line))

    def _save(self, name: str, out: Path, keys: list[str], lang: str) -> None:
        document = proofs.only_document(name)
        export = document.export()
        if out.exists() and name != "-" and out.samefile(name):
            raise BadDocument("--html names the export itself, which would be lost")
        opened = opening.open_log(
            export,
            keys,
            LANGUAGES,
            lambda entries: progress(entries, "Replaying", len(entries), unit="events"),
        )
        verdict = opened[lang].verdict
        code = proofs.EXIT_CODES[verdict.status]
        if opened[lang].recording is None:
            raise CommandError(
                printable(f"{name}: {verdict.text} No page was written."), returncode=code
            )
        try:
            out.write_bytes(html_file(opened, document.text))
        except OSError as error:
            why = printable(f"{out} can't be written: {error.strerror}")
            raise CommandError(why, returncode=2) from None
        for line in (verdict.text, *verdict.notes, printable(f"Wrote {out}.")):
            self.stdout.write(line)
        if code:
            sys.exit(code)


def _printable_line(line: str) -> str:
    """As `printable`, but keeping each pair of marks that sets a right-to-left name apart."""
    parts = map(printable, _ISOLATE.split(line))
    return "".join(f"\u2068{part}\u2069" if n % 2 else part for n, part in enumerate(parts))


def _viewer(match: Match, wanted: str) -> Viewer:
    viewers = recording.viewers(match)
    if wanted not in viewers:
        raise BadDocument(f"--as must be one of {', '.join(viewers)}, not {quote(wanted)}")
    return viewers[wanted]


def _story(replay: Replay, until: int, viewer: Viewer, lang: str, brief: bool) -> Iterator[str]:
    names = [name and printable(name) for name in replay.names()]
    match, voice = replay.match, Voice(lang, names, replay.bots())
    seats = ", ".join(voice.seat(seat) for seat in range(len(match.seats)))
    yield voice.say(_("{game}, match {id}", game=match.game.name, id=match.id[:64]))
    yield voice.say(_("Seats: {names}", names=seats))
    width, day = len(str(until)), ""
    for entry in replay.entries(until):
        if brief and is_filler(entry.data):
            continue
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
    with errors_at(until):
        state = recording.as_logged(replay.match, viewer, lang, replay.names_now())
    yield from json.dumps(state, indent=2).splitlines()
