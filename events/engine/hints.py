"""Telling open streams, in every process, of something new that is not a match's event.

A hint can be lost, so the hub also looks in the database for whatever one would tell of.
"""

from collections.abc import Callable, Iterable
from typing import Literal

import msgspec
from django.db import transaction

Topic = Literal["chat", "inbox"]
"""A match has a new line of chat; something waits for a player."""


class Hint(msgspec.Struct, array_like=True, frozen=True):
    topic: Topic
    about: str
    """The id of the match, or of the player."""


listeners: list[Callable[[list[Hint]], None]] = []
"""Told of this process's hints, in their thread. They must not wait or raise."""


def send(topic: Topic, ids: Iterable[str]) -> None:
    """Tell the listeners: now, or when the transaction that the caller opened has committed."""
    hints = [Hint(topic, about) for about in ids]

    def tell() -> None:
        for listener in listeners:
            listener(hints)

    if hints:
        transaction.on_commit(tell)
