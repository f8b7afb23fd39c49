"""An answer that is made piece by piece, as the client takes it."""

from collections.abc import Iterator

from django.http import StreamingHttpResponse

from events.limits import rates


class Download(StreamingHttpResponse):
    """A JSON file from the log. The time to make each piece counts as a replay by `reader`."""

    def __init__(
        self,
        pieces: Iterator[bytes],
        size: int | None,
        name: str,
        reader: str,
        kind: str = "application/json",
    ) -> None:
        super().__init__(pieces, kind)
        self["Content-Disposition"] = f'attachment; filename="{name}"'
        if size is not None:
            self["Content-Length"] = size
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
