"""Folding an export event by event. It checks no hash and judges no move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any

import msgspec

from events.log.signatures import HEX_32
from events.match import fold
from events.match.fold import Entry
from events.match.positions import Position
from events.match.records import RECORDS, MatchCreated
from events.match.state import Match
from events.proof.exports import Export, original_edition
from events.proof.reading import read_time
from events.proof.rules import BROKEN_RULES
from events.proof.wording import quote
from games.kit import BadDocument, Edition, Event, Game, Json
from games.kit.messages import type_of
from games.kit.registry import UnknownGame, find

_LONGEST_NAME = 64


class _Event(msgspec.Struct):
    seq: int
    at: str
    type: str
    data: dict[str, Json]
    hash: str = ""


class _Ancestor(msgspec.Struct):
    events: list[Json]


class Replay:
    """An export being folded. One that can't be raises `BadDocument`, which names the event."""

    def __init__(self, export: Export) -> None:
        self._export = export
        if not export.events:
            raise BadDocument("it has no events")
        with errors_at(1):
            created = _created(export.events)
        try:
            game = find(created.game, created.rules_version)
        except UnknownGame as error:
            raise BadDocument(f"it can't be told without its game: {error}") from None
        with errors_at(1):
            _require_seats(game, created)
            edition = game.read_edition(original_edition(export, created.edition))
            position = _position(export.ancestry, game, edition) if created.forked_from else None
            self.match: Match = fold.blank(created, game, edition, position)

    def entries(self, until: int) -> Iterator[Entry]:
        """Each event up to `until`, once `match` has taken it in. Call it once."""
        for seq in range(1, until + 1):
            with errors_at(seq):
                entry = self._entry(seq)
                fold.fold(self.match, [entry])
            yield entry
        following = None
        if until < len(self._export.events):
            with errors_at(until + 1):
                following = self._entry(until + 1)
        with errors_at(until):
            fold.finish(self.match, entry.hash, following)

    def names(self) -> list[str | None]:
        """The file's names, which are those of each seat's last player."""
        given = self._export.names if isinstance(self._export.names, list) else []
        names = [name[:_LONGEST_NAME] if isinstance(name, str) else None for name in given]
        return (names + [None] * len(self.match.seats))[: len(self.match.seats)]

    def names_now(self) -> list[str | None]:
        """As `names`, less those of the seats that have yet to change hands."""
        later = [data.get("seat") for data in self._seats_taken(self.match.seq, None)]
        return [None if seat in later else name for seat, name in enumerate(self.names())]

    def bots(self) -> list[int]:
        """The seats of the bots, which are taken as the match is created."""
        count = len(self.match.seats)
        taken = [d.get("seat") for d in self._seats_taken(1, 1 + count) if d.get("player") is None]
        return [seat for seat in range(count) if seat in taken]

    def _seats_taken(self, after: int, until: int | None) -> Iterator[dict[str, Json]]:
        """The unchecked data of each `seat.taken` between two events."""
        for event in islice(self._export.events, after, until):
            match event:
                case {"type": "seat.taken", "data": dict(data)}:
                    yield data

    def _entry(self, seq: int) -> Entry:
        return _entry(self.match.game, self._export.events, seq)


def _created(events: Sequence[Json]) -> MatchCreated:
    return msgspec.convert(msgspec.convert(events[0], _Event).data, MatchCreated)


def _position(ancestry: Json, game: Game[Any], edition: Edition) -> Position:
    """Where a fork's ancestors lead."""
    position = None
    for ancestor in msgspec.convert(ancestry or [], list[_Ancestor]):
        events, created = ancestor.events, _created(ancestor.events)
        _require_seats(game, created)
        match = fold.blank(created, game, edition, position)
        entries = [_entry(game, events, seq) for seq in range(1, len(events) + 1)]
        fold.fold(match, entries)
        fold.finish(match, entries[-1].hash)
        position = Position.of(match)
    if position is None:
        raise BadDocument("it opens a fork, and the file has no ancestry")
    return position


def _require_seats(game: Game[Any], created: MatchCreated) -> None:
    if not game.min_seats <= created.seats <= game.max_seats:
        raise BadDocument(f"{game.name} is not played with {created.seats} seats")


def _entry(game: Game[Any], events: Sequence[Json], seq: int) -> Entry:
    event, shapes = msgspec.convert(events[seq - 1], _Event), _shapes(game)
    if event.seq != seq:
        raise BadDocument(f"the event in its place is numbered {quote(event.seq)}")
    if read_time(event.at) is None:
        raise BadDocument(f"{quote(event.at)} is not a time")
    if event.type not in shapes:
        raise BadDocument(f"{game.name} has no event {quote(event.type)}")
    hash_ = bytes.fromhex(event.hash) if HEX_32.fullmatch(event.hash) else b""
    return Entry(seq, event.at, msgspec.convert(event.data, shapes[event.type]), hash_)


@cache
def _shapes(game: Game[Any]) -> dict[str, type[Event]]:
    return {type_of(shape): shape for shape in (*RECORDS, *game.events)}


@contextmanager
def errors_at(seq: int) -> Iterator[None]:
    """Turn whatever folding a tampered event raises into a `BadDocument` that names `seq`."""
    try:
        yield
    except (BadDocument, msgspec.ValidationError) as error:
        raise BadDocument(f"event {seq} can't be replayed: {str(error)[:300]}") from None
    except BROKEN_RULES as error:
        cause = f"it does not fit the match so far ({type(error).__name__})"
        raise BadDocument(f"event {seq} can't be replayed: {cause}") from None
