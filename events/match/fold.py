"""Replay: from stored events to a match, with no dice and no judgement."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Union

import msgspec

from events.log import times
from events.match.records import RECORDS, MatchCreated, Record
from events.match.state import Match, Seat
from games.kit import Edition, Event, Game, convert
from games.kit.messages import type_of


class Entry(msgspec.Struct, gc=False):
    """An event in its place in the log."""

    seq: int
    at: str
    data: Event
    hash: bytes = b""


class _First(msgspec.Struct):
    data: MatchCreated


def read_created(body: str | bytes) -> MatchCreated:
    """Event 1, which says how to read the others."""
    return msgspec.json.decode(body, type=_First).data


def read_entries(game: Game[Any], bodies: Iterable[str]) -> list[Entry]:
    """Events from their stored text, without their hashes."""
    return _reader(game)(f"[{','.join(bodies)}]")


@cache
def _reader(game: Game[Any]) -> Callable[[str], list[Entry]]:
    shapes = tuple(
        msgspec.defstruct(shape.__name__, [("data", shape)], bases=(Entry,), tag=type_of(shape))
        for shape in (*RECORDS, *game.events)
    )
    return msgspec.json.Decoder(list[Union[shapes]]).decode  # type: ignore[valid-type]  # noqa: UP007


def blank(created: MatchCreated, game: Game[Any], edition: Edition) -> Match:
    """The match that `created` announces, before any event, that one included."""
    return Match(
        id=created.match,
        game=game,
        edition=edition,
        options=created.options,
        turn_seconds=created.turn_seconds,
        secret=bytes.fromhex(created.secret),
        seats=[Seat() for _ in range(created.seats)],
        table=game.initial(edition, convert(created.options, game.options_type), created.seats),
    )


def fold(match: Match, entries: Iterable[Entry]) -> None:
    """Apply events in order. After the last of them, call `finish`."""
    table = match.table
    for entry in entries:
        event = entry.data
        if isinstance(event, Record):
            if match.mid_action:
                match.settle()
            match.at = times.parse(entry.at)
            event.apply(match)
        else:
            event.apply(table)
        match.seq = entry.seq


def finish(match: Match, last_hash: bytes, following: Entry | None = None) -> None:
    """Stop a fold. Prompts open unless the `following` event belongs to the same action."""
    match.hash = last_hash
    if match.mid_action and (following is None or isinstance(following.data, Record)):
        match.settle()
