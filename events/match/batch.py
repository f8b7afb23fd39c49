"""The events that one command adds to a match, chained and ready to be written together."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from events.log import chain, times
from events.match.fold import Entry
from events.match.records import Record
from events.match.state import Match
from games.kit import Dice, Event, Game, KeyedDice
from games.kit.messages import type_of
from games.kit.visibility import data_of


@cache
def _declared(game: Game[Any]) -> frozenset[type[Event]]:
    return frozenset(game.events)


class Batch:
    """It changes `match` as it goes: when a command raises, throw both away."""

    def __init__(self, match: Match, now: int) -> None:
        self.match = match
        self.now = max(now, match.at)
        self.after = match.seq
        self.entries: list[Entry] = []
        self.bodies: list[bytes] = []
        self._at = times.spell(self.now)
        self._key = chain.chain_key(match.secret)

    def record(self, event: Record) -> None:
        self.match.at = self.now
        event.apply(self.match)
        self._append(event)

    def dice(self, k: int) -> Dice:
        """The dice of the `k`-th action."""
        return KeyedDice(self.match.seed, k)

    def follow(self, events: Iterator[Event]) -> None:
        """Take all that the game makes of its set-up or of an action."""
        declared = _declared(self.match.game)
        for event in events:
            if type(event) not in declared:  # The log could never be read back.
                raise TypeError(f"{type_of(event)} is not among the game's `events`")
            event.apply(self.match.table)
            self._append(event)
        self.match.settle()
        self.match.hash_new_prompts()

    def _append(self, event: Event) -> None:
        match = self.match
        match.seq += 1
        body = chain.body(match.seq, self._at, type_of(event), data_of(event))
        match.hash = chain.link(self._key, match.hash, body)
        self.bodies.append(body)
        self.entries.append(Entry(match.seq, self._at, event, match.hash))
