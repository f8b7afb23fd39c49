"""Short runs for the matches that bots play with nobody waiting, shared fairly among openers."""

import itertools
import time

from events.clocks import due_work
from events.limits.bot_budget import Opener
from events.log import times
from events.storage import direct

RUNS_IN_A_SWEEP = 2

_DUE = """
    FROM projected_match m JOIN listing l ON l."match" = m.id
    WHERE m.unattended = true AND m.due_at <= %s
"""
_OPENERS = f"SELECT l.creator, l.address {_DUE} GROUP BY 1, 2 ORDER BY min(m.due_at)"
_CLAIM = f"""
    UPDATE projected_match SET due_at = %s WHERE id = (
        SELECT id FROM projected_match WHERE id = (
            SELECT m.id {_DUE} AND coalesce(l.creator, '') = %s AND coalesce(l.address, '') = %s
            ORDER BY m.due_at LIMIT 1)
        FOR UPDATE SKIP LOCKED)
    RETURNING id
"""
_SLOW_SEARCH_SECONDS = 0.05


class Turns:
    """Addresses take turns, and so do the players of one address. Each worker keeps its own."""

    def __init__(self) -> None:
        self._counter = itertools.count(1)
        self._last: dict[str | None, int] = {}
        """By player and by address, the number of the latest run."""
        self._resting_until = 0.0

    def play(self) -> int:
        """Give a few matches one run each, and say how many."""
        openers, runs = self._waiting(), 0
        while openers and runs < RUNS_IN_A_SWEEP:
            opener = min(openers, key=self._place)
            if opener.has_room() and self._run(opener):
                self._last |= dict.fromkeys(opener, next(self._counter))
                runs += 1
            else:
                openers.remove(opener)
        return runs

    def _waiting(self) -> list[Opener]:
        """A search that is slow takes at most a tenth of the worker's time."""
        began = time.monotonic()
        if began < self._resting_until:
            return []
        openers = [Opener(*row) for row in direct.fetch(_OPENERS, (times.now(),))]
        if (took := time.monotonic() - began) > _SLOW_SEARCH_SECONDS:
            self._resting_until = began + 10 * took
        self._last = {who: self._last.get(who, 0) for opener in openers for who in opener}
        return openers

    def _place(self, opener: Opener) -> tuple[int, int]:
        return self._last.get(opener.address, 0), self._last.get(opener.player, 0)

    def _run(self, opener: Opener) -> bool:
        now = times.now()
        params = now + due_work.LEASE, now, opener.player or "", opener.address or ""
        claimed = [match_id for (match_id,) in direct.write(_CLAIM, params)]
        if claimed:
            opener.pay(due_work.do(claimed))
        return bool(claimed)
