"""Step 3: deciding a match again, and comparing each resulting event with the log."""

from typing import Any

import msgspec

from events.match import seating
from events.match.batch import Batch
from events.match.positions import Position
from events.match.records import MatchCreated, SeatAutopiloted
from events.match.refusal import Refusal
from events.match.state import Match
from events.proof.commands import ImpossibleEvent, run_again
from events.proof.reading import Link, Reader
from events.proof.rolls import RecordingDice
from events.proof.terms import read_terms
from events.proof.verdict import Fault, Roll
from events.proof.wording import difference, quote
from games.kit import Catalog, Dice, Event, Game, Illegal, Message
from games.kit.messages import type_of

_ = Catalog(__file__)

BROKEN_RULES = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    Illegal,
    LookupError,
    MemoryError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)
"""What a game may raise on a position that it never expects. A database's error is not here."""


def decide_again(
    game: Game[Any],
    edition: bytes,
    first: Link,
    reader: Reader,
    rolls: list[Roll] | None,
    position: Position | None,
    *,
    whole: bool = True,
) -> Match:
    """The match after the reader's last event. Raises `Fault`; fills `rolls` if given.

    A fork begins at `position`. An ancestor's log is not `whole`: it may stop after a timeout,
    without the `seat.autopiloted` of the same command.
    """
    assert reader.created is not None
    try:
        match = _create(read_terms(game, edition, reader.created, position), reader.created, first)
        while link := reader.next():
            batch = _ComparingBatch(match, link, reader, rolls, whole)
            run_again(batch, link)
            if not batch.entries:
                raise ImpossibleEvent(_("nothing in the match called for it"))
    except ImpossibleEvent as error:
        raise _fault_at_last(reader, error.why) from None
    except Refusal as refusal:
        cause = refusal.text
        if refusal.rule:
            why = _("a server refuses it (rule {rule}): {cause}", rule=refusal.rule, cause=cause)
        else:
            why = _("a server refuses it: {cause}", cause=cause)
        raise _fault_at_last(reader, why) from None
    except BROKEN_RULES as error:
        # A server whose rules raise records nothing, so no honest log leads here.
        raise _fault_at_last(
            reader, _("the rules can't go on from it ({name})", name=type(error).__name__)
        ) from None
    return match


def _create(terms: seating.Terms, created: MatchCreated, first: Link) -> Match:
    batch = seating.create(created.match, bytes.fromhex(created.secret), terms, first.at)
    if batch.bodies != [first.body]:
        raise _mismatch(first, batch.bodies[0])
    return batch.match


class _ComparingBatch(Batch):
    """A batch that compares each new event with the log's next, and stops at a difference."""

    def __init__(
        self, match: Match, first: Link, reader: Reader, rolls: list[Roll] | None, whole: bool
    ) -> None:
        super().__init__(match, first.at)
        self._first = first
        self._reader = reader
        self._rolls = rolls
        self._whole = whole
        self._dice: RecordingDice | None = None

    def dice(self, k: int) -> Dice:
        if self._rolls is None:
            return super().dice(k)
        self._dice = RecordingDice(self.match.seed, k)
        return self._dice

    def _append(self, event: Event) -> None:
        super()._append(event)
        due = self.bodies[-1]
        try:
            link = self._first if len(self.bodies) == 1 else self._reader.next()
        except Fault as fault:
            self._note_roll(event, fault.found)
            raise
        self._note_roll(event, link.data if link else None)
        if link is None and not self._whole and isinstance(event, SeatAutopiloted):
            self.match.seq, self.match.hash = self._reader.last.seq, self._reader.last.hash
            return
        if link is None:
            raise Fault(
                self.match.seq,
                _(
                    "it is missing: the log is cut off where {event} had to follow from "
                    "event {seq}",
                    event=type_of(event),
                    seq=self._first.seq,
                ),
            )
        if link.body != due:
            raise _mismatch(link, due)

    def _note_roll(self, event: Event, recorded: Any) -> None:
        if self._rolls is not None and self._dice and (drawn := self._dice.take()):
            recomputed = msgspec.json.decode(self.bodies[-1])["data"]
            agrees = difference(recorded, recomputed) is None
            seq, k = self.match.seq, self._dice.k
            self._rolls.append(Roll(seq, type_of(event), k, drawn, recorded, recomputed, agrees))


def _mismatch(link: Link, body: bytes) -> Fault:
    recorded, due = msgspec.json.decode(link.body), msgspec.json.decode(body)
    if link.type != due["type"]:
        return Fault(
            link.seq,
            _(
                "it is {type}, where the rules give {type2}",
                type=quote(link.type),
                type2=due["type"],
            ),
        )
    found = difference(link.data, due["data"]) or difference(recorded["at"], due["at"], "time")
    return Fault(
        link.seq,
        _("{type} is not what the rules and the dice give: {found}", type=link.type, found=found),
    )


def _fault_at_last(reader: Reader, why: Message) -> Fault:
    return Fault(
        reader.last.seq, _("{type} can't stand here: {why}", type=quote(reader.last.type), why=why)
    )
