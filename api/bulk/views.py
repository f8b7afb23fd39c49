"""The route that gives many matches' logs at once."""

from collections.abc import Iterator

from rest_framework.request import Request

from api.http.download import Download
from api.matches.reading import MatchReader
from events.bulk import cursors, lines
from events.bulk.selecting import Selection, moment
from events.limits import rates
from events.proof.exporting import Export
from games.kit import registry

MEDIA_TYPE = "application/jsonl"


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
        found = _within_rate(lines.exports(selection, after), reader)
        as_text = self.meta.get("HTTP_ACCEPT", "").startswith("text/plain")
        kind = "text/plain; charset=utf-8" if as_text else MEDIA_TYPE
        return Download(lines.pieces(found), None, "turnlog-exports.jsonl", reader, kind)


def _within_rate(found: Iterator[Export | None], reader: str) -> Iterator[Export | None]:
    """An archive has no largest size, so the download is cut when the reader's time is spent."""
    for export in found:
        yield export
        rates.REPLAY_SECONDS.require(reader)
