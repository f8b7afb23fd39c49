"""What a pass over a match's whole log finds, kept for as long as the log stays the same.

A head hash alone would not do as the key: a row can be changed under a head that stays. So each use
hashes the stored rows, which is far quicker than playing them, and a change shows at once.
"""

import threading
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import msgspec

from events.audit.reading import Reading, read
from events.match.state import Match
from events.proof import keyring, stored
from events.proof.verdict import ReceiptCheck, Verdict

T = TypeVar("T")

MOST_EVENTS_KEPT = 250_000
"""In a process, over all matches: a little more than the longest log."""


class _Kept(NamedTuple):
    version: tuple[bytes, bytes]
    events: int
    results: dict[Hashable, Any]


_kept: dict[str, _Kept] = {}
"""By match, the one that was used longest ago first."""
_lock = threading.Lock()


class Findings:
    """Those of one match, for one request. Other requests share the results: change nothing."""

    def __init__(self, match: Match, lang: str = "en") -> None:
        self._match = match
        self._lang = lang

    def verdict(self) -> Verdict:
        """With its rolls. That on a live match may quote hidden cards."""
        return self._recall(
            ("verdict", self._lang), lambda: stored.verify_match(self._match.id, True, self._lang)
        )

    def reading(self) -> Reading:
        return self._recall("reading", lambda: read(self._match))

    def receipt_check(self, receipt: str) -> ReceiptCheck:
        """Of a receipt as JSON. It depends on this server's keys too."""
        name = receipt, self._lang, *(row.key for row in keyring.public_keys())
        return self._recall(
            name,
            lambda: stored.check_receipt(self._match.id, msgspec.json.decode(receipt), self._lang),
        )

    def _recall(self, name: Hashable, find: Callable[[], T]) -> T:
        version, results = self._entry.version, self._entry.results
        found: T | None = results.get(name)
        if found is None:
            found = find()
            if self._version() == version:  # Or it is a finding about other rows.
                results[name] = found
        return found

    def _version(self) -> tuple[bytes, bytes]:
        return self._match.hash, stored.fingerprint(self._match.id)

    @cached_property
    def _entry(self) -> _Kept:
        match, version = self._match, self._version()
        with _lock:
            entry = _kept.pop(match.id, None)
            if entry is None or entry.version != version:
                entry = _Kept(version, match.seq, {})
            _kept[match.id] = entry
            events = sum(kept.events for kept in _kept.values())
            while events > MOST_EVENTS_KEPT:
                events -= _kept.pop(next(iter(_kept))).events
        return entry
