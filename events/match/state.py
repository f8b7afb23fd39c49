"""What a match's events add up to."""

from typing import Any, Literal

import msgspec

from events.log import chain
from events.log.times import SECOND
from games.kit import Edition, Game, Json, Prompt, Standing

Status = Literal["open", "playing", "paused", "scoring", "finished", "abandoned", "voided"]
Control = Literal["open", "player", "bot", "autopilot", "resigned"]

OVER = ("finished", "abandoned", "voided")
IN_PLAY = ("playing", "paused")


class Seat(msgspec.Struct, array_like=True, gc=False):
    control: Control = "open"
    player: str | None = None
    entropy: str = ""
    timeouts: int = 0
    """How many in a row."""
    answered: int = 0
    """The id of the last prompt that was answered for it."""


class Waiting(msgspec.Struct, array_like=True, gc=False):
    """A prompt that is open."""

    id: int
    prompt: Prompt
    deadline: int | None
    since: int
    """The deadline already makes up for every pause and outage before this moment."""


class Match(msgspec.Struct, array_like=True):
    id: str
    game: Game  # type: ignore[type-arg]
    edition: Edition
    options: dict[str, Json]
    turn_seconds: int | None
    secret: bytes
    seats: list[Seat]
    table: Any
    """The game's own state."""

    status: Status = "open"
    seq: int = 0
    hash: bytes = chain.FIRST_HASH
    at: int = 0
    created_at: int = 0
    ended_at: int | None = None
    paused_at: int = 0

    seed: bytes = b""
    actions: int = 0
    waiting: dict[int, Waiting] = {}
    mid_action: bool = False
    """An action's events are still coming, so `waiting` is out of date."""

    resigned: list[int] = []
    """The earliest first."""
    inspectors: list[str] = []
    ending: str | None = None
    standings: list[Standing] | None = None
    amended: bool = False

    @property
    def over(self) -> bool:
        return self.status in OVER

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    def settle(self) -> None:
        """Close an action: prompts that are new open at its last event, the others stand."""
        before, self.waiting = self.waiting, {}
        for seat, prompt in self.game.prompts(self.table).items():
            waiting = before.get(seat)
            if waiting is None or waiting.prompt != prompt:
                waiting = Waiting(self.seq, prompt, self._deadline(prompt), self.at)
            self.waiting[seat] = waiting
        self.mid_action = False

    def _deadline(self, prompt: Prompt) -> int | None:
        if self.turn_seconds is None:
            return None
        return self.at + SECOND * min(self.turn_seconds, prompt.seconds or self.turn_seconds)
