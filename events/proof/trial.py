"""One pass over a log, wherever it is kept: its form, chain, edition and rules."""

import hashlib
from collections.abc import Callable
from typing import Any

from events.match.records import MatchCreated
from events.match.state import Match
from events.proof import rules
from events.proof.reading import Reader
from events.proof.verdict import Fault, Roll, Status, Verdict
from events.proof.wording import printable, quote
from games.kit.registry import UnknownGame, find


class Trial:
    """`edition_of` gives the canonical text of the edition that comes with the log."""

    def __init__(
        self, reader: Reader, edition_of: Callable[[MatchCreated], bytes], rolls: bool = False
    ) -> None:
        self.reader = reader
        self.faults: list[Fault] = []
        """Callers add their own. Of two at one event, the one that was added first is told."""
        self.rolls: list[Roll] = []
        self.match: Match | None = None
        """The match after its last event, if the rules bore out every one."""
        try:
            self._run(edition_of, rolls)
        except Fault as fault:
            self.faults.append(fault)
        reader.read_on()  # Receipts for later events are still to be checked.
        if reader.fault:
            self.faults.append(reader.fault)

    def _run(self, edition_of: Callable[[MatchCreated], bytes], rolls: bool) -> None:
        first, created = self.reader.next(), self.reader.created
        assert first is not None and created is not None
        edition = edition_of(created)
        if hashlib.sha256(edition).hexdigest() != created.edition:
            raise Fault(1, "the edition is not the one whose digest it holds: a card was changed")
        try:
            game = find(created.game, created.rules_version)
        except UnknownGame:
            return
        self.match = rules.judge(game, edition, first, self.reader, self.rolls if rolls else None)

    def verdict(self, **more: Any) -> Verdict:
        created, count = self.reader.created, self.reader.last.seq
        status: Status
        seq = None
        if self.faults:
            fault = min(self.faults, key=lambda fault: fault.seq or count + 2)
            status, seq = "unsound", fault.seq
            where = f" at event {seq}" if seq else ""
            text = f"Unsound{where}: {fault.why[:600].removesuffix('.')}."
        elif self.match:
            so_far = "" if self.match.over else " so far"
            status = "sound"
            text = (
                f"Sound: the {count:,} events{so_far} of this {self.match.game.name} match are "
                "unbroken, and each is what the rules and the committed dice give."
            )
        else:
            assert created is not None
            status = "rules_unchecked"
            text = (
                f"Rules unchecked: the chain of {count:,} events is unbroken, but version "
                f"{created.rules_version} of the rules of {quote(created.game)} is not installed."
            )
        return Verdict(
            status=status,
            seq=seq,
            text=printable(text),
            match=created.match if created else None,
            game=printable(created.game[:64]) if created else None,
            events=count,
            rolls=self.rolls,
            **more,
        )
