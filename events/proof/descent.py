"""Checking that a fork's position follows from the logs of its ancestors (docs/log.md)."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from events.match.positions import LONGEST_ANCESTRY, Position
from events.match.records import RECORDS, STEPS, MatchCreated
from events.match.state import Origin
from events.proof import rules
from events.proof.reading import Reader
from events.proof.verdict import Fault
from games.kit import Catalog, Game, Json
from games.kit.documents import canonical
from games.kit.messages import type_of

_ = Catalog(__file__)

_INHERITED = ("game", "rules_version", "edition", "seats", "options")
_BETWEEN_STEPS = {type_of(shape) for shape in RECORDS if shape not in STEPS}


class AncestorLog(msgspec.Struct, frozen=True):
    """An ancestor's events, not yet read, and the signatures that came with them."""

    reader: Reader
    signatures: Json


def ancestors_in(ancestry: Json, keep_all: bool) -> Iterator[AncestorLog]:
    """The logs in an export's `ancestry`. With `keep_all`, each reader keeps its events."""
    for ancestor in ancestry if isinstance(ancestry, list) else ():
        match ancestor:
            case {"events": list(events)}:
                keep = range(len(events) + 1) if keep_all else ()
                yield AncestorLog(Reader(events, keep), ancestor.get("signatures", {}))
            case _:
                raise Fault(1, _("an entry of its ancestry has no list of events"))


def position_of(
    fork: MatchCreated, ancestry: Iterable[AncestorLog], game: Game[Any] | None, edition: bytes
) -> Position | None:
    """Decide each ancestor again, the oldest first. Any fault in one is the fork's, at event 1.

    With no `game` there is no position, and only the chains and their links are checked.
    """
    position, events = None, 0
    reached: Origin | msgspec.UnsetType = msgspec.UNSET
    for number, ancestor in enumerate(ancestry, 1):
        reader = ancestor.reader
        try:
            first, created = reader.next(), reader.created
            assert first and created
            _require_same_line(created, fork, reached)
            if game:
                match = rules.decide_again(
                    game, edition, first, reader, None, position, whole=False
                )
                position = Position.of(match)
            _read_to_end_of_step(reader)
            for wrong in reader.moves.check(ancestor.signatures):
                raise wrong
        except Fault as fault:
            raise _of_the_fork(fault, number) from None
        reached = Origin(created.match, reader.last.seq, reader.last.hash.hex())
        if (events := events + reached.seq) > LONGEST_ANCESTRY:
            raise Fault(1, _("its ancestry passes {most:number} events", most=LONGEST_ANCESTRY))
    if not events:
        raise Fault(1, _("it is a fork, and the ancestry that gives its position is missing"))
    if reached != fork.forked_from:
        why = _("its starting position was changed: the ancestry does not end on its forked_from")
        raise Fault(1, why)
    return position


def _of_the_fork(fault: Fault, number: int) -> Fault:
    where = _("ancestor {number}", number=number)
    if fault.seq:
        where = _("event {seq} of ancestor {number}", seq=fault.seq, number=number)
    return Fault(1, _("its starting position fails at {where}: {why}", where=where, why=fault.why))


def _require_same_line(
    created: MatchCreated, fork: MatchCreated, reached: Origin | msgspec.UnsetType
) -> None:
    if created.forked_from != reached:
        raise Fault(1, _("its forked_from is not the end of the ancestor before it"))
    for field in _INHERITED:
        if canonical(getattr(created, field)) != canonical(getattr(fork, field)):
            raise Fault(1, _("it differs from the fork in its {field}", field=field))


def _read_to_end_of_step(reader: Reader) -> None:
    while reader.next():
        pass
    if reader.last.type in _BETWEEN_STEPS:
        raise Fault(reader.last.seq, _("it ends neither the set-up, an action nor an undo"))
