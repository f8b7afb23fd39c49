"""One pass over a log, wherever it is kept: its form, chain, edition and rules."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from events.match.records import MatchCreated
from events.match.state import Match, Origin
from events.proof import descent, rules
from events.proof.descent import AncestorLog
from events.proof.reading import Reader
from events.proof.signed_moves import Demands
from events.proof.verdict import Fault, Roll, SeatSignatures, Status, Verdict
from events.proof.wording import printable, quote
from games.kit import Catalog, Json, Voice
from games.kit.edition import garbling
from games.kit.registry import UnknownGame, find

_ = Catalog(__file__)


class LogCheck:
    """A log's check, which runs as it is made, and the faults that it found.

    `edition_of` gives the canonical text of the edition that comes with the log. `ancestry_of`
    is asked only about a fork, and gives its ancestors, the oldest first.
    """

    def __init__(
        self,
        reader: Reader,
        edition_of: Callable[[MatchCreated], bytes],
        rolls: bool = False,
        ancestry_of: Callable[[Origin], Iterable[AncestorLog]] = lambda _origin: (),
    ) -> None:
        self.reader = reader
        self.faults: list[Fault] = []
        """Callers add their own. Of two at one event, the verdict gives the first added."""
        self.rolls: list[Roll] = []
        self.ancestors: list[AncestorLog] = []
        self._ancestry_of = ancestry_of
        self.signatures: list[SeatSignatures] = []
        self.match: Match | None = None
        """The match after its last event, if every event is what the rules give."""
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
            cause = garbling(edition.decode(errors="ignore")) or _(
                "a card was changed, if only in its punctuation"
            )
            raise Fault(
                1, _("the edition is not the one whose digest it holds: {cause}", cause=cause)
            )
        game = position = None
        with suppress(UnknownGame):
            game = find(created.game, created.rules_version)
        if created.forked_from:
            self.ancestors = list(self._ancestry_of(created.forked_from))
            position = descent.position_of(created, self.ancestors, game, edition)
        if game:
            self.match = rules.decide_again(
                game, edition, first, self.reader, self.rolls if rolls else None, position
            )

    def check_signatures(self, given: Json, demands: Demands | None = None) -> None:
        """Check an export's `signatures`, and that the seats in `demands` signed all they did."""
        moves, demands = self.reader.moves, demands or {}
        self.faults += moves.check(given)
        self.faults += moves.unmet(demands)
        self.signatures = moves.by_seat(demands)

    def verdict(self, lang: str = "en", **more: Any) -> Verdict:
        """The verdict on the earliest fault, if any. `more` are its other fields."""
        created, count = self.reader.created, self.reader.last.seq
        voice = Voice(lang)
        status: Status
        seq = None
        if self.faults:
            fault = min(self.faults, key=lambda fault: fault.seq or count + 2)
            status, seq = "unsound", fault.seq
            why = voice.say(fault.why)[:600].removesuffix(".")
            text = (
                _("Unsound at event {seq}: {why}.", seq=seq, why=why)
                if seq
                else _("Unsound: {why}.", why=why)
            )
        elif self.match:
            status, game = "sound", self.match.game.name
            if self.match.over:
                text = _(
                    "Sound: the {count:number} events of this {game} match are "
                    "unbroken, and each is what the rules and the committed dice give.",
                    count=count,
                    game=game,
                )
            else:
                text = _(
                    "Sound: the {count:number} events so far of this {game} match are "
                    "unbroken, and each is what the rules and the committed dice give.",
                    count=count,
                    game=game,
                )
        else:
            assert created is not None
            status = "rules_unchecked"
            text = _(
                "Rules unchecked: the chain of {count:number} events is unbroken, "
                "but version {rules_version} of the rules of {game} is not "
                "installed.",
                count=count,
                rules_version=created.rules_version,
                game=quote(created.game),
            )
        return Verdict(
            status=status,
            seq=seq,
            text=printable(voice.say(text)),
            match=created.match if created else None,
            game=printable(created.game[:64]) if created else None,
            events=count,
            signatures=self.signatures,
            rolls=self.rolls,
            **more,
        )
