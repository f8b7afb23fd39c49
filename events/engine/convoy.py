"""Actions in different matches that share one read, one transaction and one wait for the disk.

Inside `with convoy`, the pipeline decides each match's plain play on the snapshot that was read
for all, and leaves its write here. So an outcome is only a proposal until `commit` confirms it:
whoever runs the convoy must hold every answer back until then.
"""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from django.db import IntegrityError

from events.engine import news
from events.storage import statements
from events.storage.statements import Commit, IdempotencyKey

if TYPE_CHECKING:
    from events.engine.pipeline import Outcome

current: ContextVar["Convoy | None"] = ContextVar("convoy", default=None)


class Convoy:
    def __init__(self, match_ids: Sequence[str]) -> None:
        self.unclaimed: dict[str, tuple[Any, ...]] = statements.read_many(match_ids)
        """Each match's row serves one attempt."""
        self.proposed: dict[str, tuple[Commit, Outcome]] = {}
        self._confirmed: list[Outcome] = []

    def __enter__(self) -> None:
        current.set(self)

    def __exit__(self, *_: object) -> None:
        current.set(None)

    def holds(self, once: IdempotencyKey) -> bool:
        """A key that is proposed twice would undo the whole convoy."""
        return any(c.once and c.once.key == once.key for c, _ in self.proposed.values())

    def commit(self) -> set[str]:
        """Gives the matches whose proposals came to nothing: their requests must be run again."""
        if not self.proposed:
            return set()
        try:
            written = statements.write([commit for commit, _ in self.proposed.values()])
        except IntegrityError:  # A key was used this instant, or a snapshot is behind its log.
            written = set()
        self._confirmed = [self.proposed[match_id][1] for match_id in written]
        return self.proposed.keys() - written

    def announce(self) -> None:
        """Apart from `commit`, so that those who acted can be answered first."""
        for outcome in self._confirmed:
            news.committed.send(outcome)
