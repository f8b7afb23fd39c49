"""The logs of all the matches that are over."""

import json
from collections.abc import Iterator

from turnlog_client.connection import Connection
from turnlog_client.types import Export


class ListedExport(Export):
    cursor: str
    """Give it as `after`, to go on from here."""


class Exports(Connection):
    def exports(
        self,
        *,
        game: str | None = None,
        player: str | None = None,
        since: str | None = None,
        until: str | None = None,
        forks: bool | None = None,
        after: str | None = None,
    ) -> Iterator[ListedExport]:
        """In the order that they came to be over. After a cut it goes on from the last one."""
        query = {"game": game, "player": player, "since": since, "until": until}
        query |= {"forks": "true" if forks else None, "after": after}
        for line in filter(None, self._lines("/exports", query, endless=False)):
            export = json.loads(line)
            query["after"] = export["cursor"]
            yield export
