"""What the game's events have in common: their prefix."""

from collections.abc import Iterator

from games.kit import Event, named

Events = Iterator[Event]


class DictatorEvent(Event, tag=named("dictator.")):
    pass
