"""Step 3: deciding a match again, and comparing each resulting event with the log."""

from functools import lru_cache
from typing import Any

import msgspec

from events.match import seating
from events.match.batch import Batch
from events.match.records import MatchCreated
from events.match.refusal import Refusal
from events.match.state import LONGEST_OPEN_SECONDS, OPEN_SECONDS, Match
from events.proof.commands import ImpossibleEvent, run_again
from events.proof.reading import Link, Reader
from events.proof.rolls import RecordingDice
from events.proof.verdict import Fault, Roll
from events.proof.wording import difference, quote
from games.kit import BadDocument, Catalog, Dice, Edition, Event, Game, Illegal, Message, convert
from games.kit.documents import canonical
from games.kit.messages import type_of

_ = Catalog(__file__)

LONGEST_TURN_SECONDS = 604_800
LARGEST_BANK_SECONDS = 2_592_000
LARGEST_EDITION = 1024 * 1024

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
    game: Game[Any], edition: bytes, first: Link, reader: Reader, rolls: list[Roll] | None
) -> Match:
    """The match after the reader's last event. Raises `Fault`; fills `rolls` if given."""
    assert reader.created is not None
    try:
        match = _create(game, edition, reader.created, first)
        while link := reader.next():
            batch = _ComparingBatch(match, link, reader, rolls)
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


def _read_terms(game: Game[Any], edition: bytes, created: MatchCreated) -> seating.Terms:
    """What event 1 says that the match is played with, if a server would agree to it."""
    seats, seconds = created.seats, created.turn_seconds
    if not game.min_seats <= seats <= game.max_seats:
        raise ImpossibleEvent(
            _(
                "{name} takes {min_seats} to {max_seats} seats, not {seats}",
                name=game.name,
                min_seats=game.min_seats,
                max_seats=game.max_seats,
                seats=seats,
            )
        )
    if seconds is not None and not 1 <= seconds <= LONGEST_TURN_SECONDS:
        raise ImpossibleEvent(
            _(
                "a turn lasts 1 to {longest_turn_seconds:number} seconds, not {seconds}",
                longest_turn_seconds=LONGEST_TURN_SECONDS,
                seconds=seconds,
            )
        )
    bank = created.bank_seconds or None
    if bank is not None and not (seconds and 1 <= bank <= LARGEST_BANK_SECONDS):
        raise ImpossibleEvent(
            _(
                "a bank holds 1 to {most:number} seconds, and needs a turn clock",
                most=LARGEST_BANK_SECONDS,
            )
        )
    if len(edition) > LARGEST_EDITION:
        raise ImpossibleEvent(_("its edition is larger than the 1 MiB that a server takes"))
    try:
        options = game.complete_options(convert(created.options, game.options_type), seats, seconds)
    except BadDocument as error:
        raise ImpossibleEvent(
            _("its options are not those of {name} ({text})", name=game.name, text=error.text)
        ) from None
    try:
        checked = _read_edition(game, edition)
    except BadDocument as error:
        raise ImpossibleEvent(
            _("its edition is not one of {name} ({text})", name=game.name, text=error.text)
        ) from None
    wait = OPEN_SECONDS if created.open_seconds is msgspec.UNSET else created.open_seconds
    if not 1 <= wait <= LONGEST_OPEN_SECONDS:
        raise ImpossibleEvent(_("no table stays open for {wait} seconds", wait=wait))
    plain = msgspec.json.decode(canonical(options))
    return seating.Terms(
        game,
        checked,
        plain,
        seats,
        seconds,
        bank_seconds=bank,
        undo=bool(created.undo),
        open_seconds=wait,
    )


@lru_cache(maxsize=16)
def _read_edition(game: Game[Any], text: bytes) -> Edition:
    return game.read_edition(msgspec.json.decode(text))


def _create(game: Game[Any], edition: bytes, created: MatchCreated, first: Link) -> Match:
    terms = _read_terms(game, edition, created)
    batch = seating.create(created.match, bytes.fromhex(created.secret), terms, first.at)
    if batch.bodies != [first.body]:
        raise _mismatch(first, batch.bodies[0])
    return batch.match


class _ComparingBatch(Batch):
    """A batch that compares each new event with the log's next, and stops at a difference."""

    def __init__(self, match: Match, first: Link, reader: Reader, rolls: list[Roll] | None) -> None:
        super().__init__(match, first.at)
        self._first = first
        self._reader = reader
        self._rolls = rolls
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
