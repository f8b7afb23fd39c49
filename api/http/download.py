"""An answer that is made piece by piece, as the client takes it."""

from collections.abc import Iterator

from django.http import StreamingHttpResponse

from events.limits import rates


class Download(StreamingHttpResponse):
    """A JSON file from the log. The time to make each piece counts as a replay by `reader`."""

    def __init__(self, pieces: Iterator[bytes], size: int, name: str, reader: str) -> None:
        disposition = f'attachment; filename="{name}"'
        headers = {"Content-Length": size, "Content-Disposition": disposition}
        super().__init__(pieces, "application/json", headers=headers)
        self.reader = reader

    def __iter__(self) -> Iterator[bytes]:
        """Compression, which wraps the pieces, is counted too."""
        pieces = super().__iter__()
        while True:
            with rates.counted_as_replay(self.reader):
                piece = next(pieces, None)
            if piece is None:
                return
            yield piece
