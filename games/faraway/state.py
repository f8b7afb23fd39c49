"""A match of Faraway at one moment."""

from typing import Literal

import msgspec

from games.faraway.edition import FarawayEdition
from games.kit import Strict

Phase = Literal["setup", "exploring", "drafting", "over"]


class Options(Strict):
    advanced_setup: bool = False
    """F3: each seat is dealt five regions and keeps three."""


class Explorer(msgspec.Struct):
    """One seat's cards."""

    hand: list[int] = []
    """Always sorted, so that a card's place says nothing of where it came from (F13)."""
    face_down: int | None = None
    regions: list[int] = []
    sanctuaries: list[int] = []
    drafted: list[int] = []
    """Each card that it has taken from a river: one a round."""
    candidates: list[int] = []
    """The sanctuaries that it drew this round, in the order drawn."""
    short: int = 0
    """F7: how many more it was due than the deck could give."""


class State(msgspec.Struct):
    edition: FarawayEdition
    advanced_setup: bool
    seats: list[Explorer]
    region_deck: list[int]
    """Both decks have their top card first."""
    sanctuary_deck: list[int]
    phase: Phase = "setup"
    round: int = 0
    river: list[int] = []
    discarded: list[int] = []
    order: list[int] = []
    """The seats from the lowest card of this round to the highest, once they are revealed."""
