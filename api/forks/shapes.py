"""The JSON that asks for a fork."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from api.matches.shapes import Entropy, TurnSeconds, Visibility
from games.kit import Strict


class NewFork(Strict):
    """A moment of a finished match to play on from."""

    at: Annotated[int, Meta(ge=1)]
    """An event. The position is that after the last whole action by then, or after the set-up."""
    seat: Annotated[int, Meta(ge=0)] | None = None
    """Yours. By default, the first that owes a decision."""
    bots: Annotated[int, Meta(ge=0)] | None = None
    """How many of the other seats bots take. By default, all of them."""
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    """Null for no clock. Left out, the fork has its parent's clock and time banks."""
    visibility: Visibility | None = None
    """By default its parent's. A private match's fork can't be public."""
    entropy: Entropy = ""
    """As in joining."""
