"""Replay: from stored events to a match, with no dice and no judgement."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Union

import msgspec

from events.log import times
from events.match import checkpoints
from events.match.positions import Position
from events.match.records import RECORDS, ActionTaken, ActionUndone, MatchCreated, Record
from events.match.state import Match, Seat, Undo
from games.kit import Edition, Event, Game, convert
from games.kit.messages import type_of
from games.kit.snapshots import thaw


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


def blank(
    created: MatchCreated, game: Game[Any], edition: Edition, position: Position | None = None
) -> Match:
    """The match that `created` announces, before any event, that one included.

    Every fold begins here. A fork needs the `position` that its ancestors lead to.
    """
    if (position.origin if position else msgspec.UNSET) != created.forked_from:
        raise ValueError(f"match {created.match} does not begin at this position")
    if position:
        table = thaw(position.table, game.state_type, edition)
    else:
        table = game.initial(edition, convert(created.options, game.options_type), created.seats)
    bank = created.bank_seconds or None
    return Match(
        id=created.match,
        game=game,
        edition=edition,
        options=created.options,
        turn_seconds=created.turn_seconds,
        secret=bytes.fromhex(created.secret),
        seats=[Seat() for _ in range(created.seats)],
        table=table,
        bank_seconds=bank,
        banks=[bank * times.SECOND] * created.seats if bank else None,
        undo=Undo() if created.undo else None,
        open_seconds=created.open_seconds or None,
        forked_from=position.origin if position else None,
        inherited=position.inherited if position else None,
    )


def fold(match: Match, entries: Iterable[Entry]) -> None:
    """Apply events in order. After the last of them, call `finish`."""
    if match.undo:
        _apply_undoably(match, list(entries))
    else:
        _apply(match, entries)


def _apply_undoably(match: Match, entries: list[Entry]) -> None:
    """Only two kinds of action need a checkpoint: those that are undone here, and the last."""
    needed, last = set(), None
    for index, entry in enumerate(entries):
        shape = type(entry.data)
        if shape is ActionTaken:
            last = index
        elif shape is ActionUndone:
            needed.add(last)
    done = 0
    for index in sorted(each for each in {*needed, last} if each is not None):
        _apply(match, entries[done:index])
        if match.mid_action:
            match.settle()
        taken, done = entries[index].data, index
        assert isinstance(taken, ActionTaken)
        at = times.parse(entries[index].at)
        checkpoints.keep(match, at, taken.seat, taken.by, taken.action["type"])
    checkpoints.review(match, (e.data for e in entries[done:] if not isinstance(e.data, Record)))
    _apply(match, entries[done:])


def _apply(match: Match, entries: Iterable[Entry]) -> None:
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
    match.hash_new_prompts()
