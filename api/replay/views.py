"""The routes for studying a match: its timeline, its replay as a file, and opening a log."""

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.matches.reading import MatchReader
from api.replay import opening
from api.replay.html_file import html_file
from events.limits import rates
from events.match.refusal import Refusal
from events.proof import keyring
from events.proof.exporting import Export
from events.proof.wording import printable
from events.replay import timeline
from games.kit import LANGUAGES, BadDocument, Catalog, Text

_ = Catalog(__file__)

MIB = 1024 * 1024
LARGEST_LOG = 5 * MIB
"""Of an export that a server will record. The commands read larger ones."""
_TOO_LARGE = _(
    "The log is larger than {limit} MiB, which is the most that this server makes a file of. "
    "Download the match, and give it to turnlog replay --html.",
    limit=LARGEST_LOG // MIB,
)


class Timeline(msgspec.Struct):
    results: list[timeline.TimelinePoint]
    """In order. The last has the match's scores."""


class TimelineView(MatchReader):
    def get(self, request: Request, match_id: str) -> Response:
        match = self.look(match_id).current
        with self.replaying():
            return Response(Timeline(timeline.of_stored(match)))


class ReplayFileView(MatchReader):
    def get(self, request: Request, match_id: str) -> HttpResponse:
        audience = self.look(match_id)
        with self.replaying():
            export = Export(audience.current, names=audience.voice.names)
            if export.size() > LARGEST_LOG:
                raise Refusal("too_large", _TOO_LARGE)
            rates.RECORDINGS.spend(self.reader(self.account))
            log = b"".join(export.pieces())
            opened = opening.open_log(opening.read(log), (), LANGUAGES)
            if opened["en"].recording is None:
                raise Refusal("wrong_status", Text(*(opened[x].verdict.text for x in ("en", "fr"))))
            page = html_file(opened, log)
        disposition = f'attachment; filename="turnlog-{match_id}.html"'
        return HttpResponse(page, headers={"Content-Disposition": disposition})


class ReplaysView(MatchReader):
    def post(self, request: Request) -> Response:
        data = self.meta["wsgi.input"].read(self.body_size())
        rates.RECORDINGS.spend(self.reader(self.account))
        with self.replaying():
            try:
                export = opening.read(data)
            except BadDocument as error:
                cause = Text(printable(error.text.en), printable(error.text.fr))
                text = _("This file can't be opened: {cause}.", cause=cause)
                raise Refusal("invalid_request", text) from None
            # A log from another server is not unsound for that: its key is only unchecked.
            key = export.receipt.get("key") if isinstance(export.receipt, dict) else None
            keys = [row.key for row in keyring.public_keys() if row.key == key]
            return Response(opening.open_log(export, keys, [self.lang])[self.lang])
