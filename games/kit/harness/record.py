"""Laws of the log: the state is the fold of the events as they are stored, and nothing more."""

from collections import Counter
from typing import Any

import msgspec

from games.kit.documents import BadDocument, Json, canonical, check_loggable
from games.kit.game import Game
from games.kit.harness.verdict import BrokenLaw, require, require_same
from games.kit.messages import Event, type_of
from games.kit.table import Table
from games.kit.visibility import Audience, audiences, data_of


def loggable(value: Any) -> Json:
    """A value as plain JSON, provided that the log can spell it in one way only."""
    plain = msgspec.to_builtins(value)
    try:
        check_loggable(plain)
    except BadDocument as error:
        raise BrokenLaw(f"the log can't hold {value!r}: {error}") from None
    require(canonical(value) == canonical(plain), "a value has no one canonical form", value)
    return plain


def check_declarations(game: Game[Any]) -> None:
    for shapes in (game.events, game.actions):
        twice = [name for name, count in Counter(map(type_of, shapes)).items() if count > 1]
        require(not twice, "two types share a name", *twice)
    unknown = set(map(type_of, game.undoable)) - set(map(type_of, game.actions))
    require(not unknown, "an undoable action is not in game.actions", *unknown)
    for shape in game.events:
        guarded = audiences(shape)
        if Audience.PRIVATE in guarded.values():
            require("seat" in shape.__struct_fields__, "a Private field has no seat", shape)
        if guarded:
            disguises = type(game).disguise is not Game.disguise
            require(disguises, "a game with hidden fields needs a `disguise`", shape)


def check_declared(game: Game[Any], event: Event) -> None:
    require(type(event) in game.events, "an event's type is not in game.events", event)


class Replica:
    """A second state, built only from the events' canonical JSON."""

    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.state = table.game.initial(table.edition, table.options, table.seats)
        self.stored: list[bytes] = []

    def fold(self, event: Event) -> Event:
        """Store the event, then apply and return it as it is read back."""
        check_declared(self.table.game, event)
        text = canonical(loggable(data_of(event)))
        self.stored.append(text)
        read = msgspec.json.decode(text, type=type(event))
        require_same(event, read, f"{type_of(event)} does not survive JSON")
        read.apply(self.state)
        return read

    def check_in_step(self) -> None:
        live = self.table.state
        require_same(live, self.state, "the live state is not the fold of its events")
        require_same(live, self.table.copy_state(), "the state does not survive a snapshot")

    def check_events_unchanged(self) -> None:
        for event, text in zip(self.table.events, self.stored, strict=True):
            kept = canonical(data_of(event)) == text
            require(kept, "an event shares a list with the state, and changed with it", text, event)
