"""The route that gives many matches' logs at once."""

from collections.abc import Iterator

from rest_framework.request import Request

from api.http.download import Download
from api.matches.reading import MatchReader
from events.bulk import cursors, lines
from events.bulk.selecting import Selection, moment
from events.limits import rates
from games.kit import registry

MEDIA_TYPE = "application/jsonl"
_ALWAYS_SENT = 1024 * 1024
"""Bytes after the first line. They push it through gzip, so each request gains a match."""


class ExportsView(MatchReader):
    def get(self, request: Request) -> Download:
        selection = Selection(
            caller=self.caller(),
            game=self.choice("game", registry.slugs()),
            player=self.text("player"),
            since=moment("since", self.text("since")),
            until=moment("until", self.text("until")),
            forks=self.flag("forks"),
        )
        with self.replaying():
            after = cursors.position(self.text("after"))
        reader = self.reader(self.account)
        pieces = _within_rate(lines.pieces(lines.exports(selection, after)), reader)
        as_text = self.meta.get("HTTP_ACCEPT", "").startswith("text/plain")
        kind = "text/plain; charset=utf-8" if as_text else MEDIA_TYPE
        return Download(pieces, None, "turnlog-exports.jsonl", reader, kind)


def _within_rate(pieces: Iterator[bytes], reader: str) -> Iterator[bytes]:
    """The pieces, cut off once the reader's time is spent: an archive has no largest size."""
    sent = 0
    for piece in pieces:
        yield piece
        if sent or b"\n" in piece:
            sent += len(piece)
        if sent > _ALWAYS_SENT:
            rates.REPLAY_SECONDS.require(reader, uses=0)
