"""The JSON that the lobby's routes take, beside a new match and a join, and that it streams."""

from typing import Annotated

import msgspec
from msgspec import Meta

from api.matches.shapes import Entropy, MatchSummary, PlayerNamed, TurnSeconds
from events.match.state import LONGEST_OPEN_SECONDS
from games.kit import Strict


class Kicking(Strict):
    player: str
    """The id of a player who sits at the table."""


class Rematching(Strict):
    reserve: bool = False
    """If this opens the table, only the old match's players may sit at it."""
    entropy: Entropy = ""
    """As when joining."""


class QuickPlay(Strict):
    """A table to find. You are seated only with players who asked for the same."""

    game: str
    seats: int
    turn_seconds: TurnSeconds = 120
    bots_after_seconds: Annotated[int, Meta(ge=1, le=LONGEST_OPEN_SECONDS)] | None = None
    """Bots take the seats that are still free this long after the table opened."""
    entropy: Entropy = ""
    """As when joining. A seat at which you already wait keeps its own."""


class Declined(msgspec.Struct):
    """A player has said no to a table that you host."""

    match: MatchSummary
    player: PlayerNamed
