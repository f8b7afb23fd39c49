"""What a match's events add up to."""

from typing import Any, Literal

import msgspec

from events.log import chain
from events.log.times import DAY, SECOND
from games.kit import Edition, Game, Json, Prompt, Standing

Status = Literal["open", "playing", "paused", "scoring", "finished", "abandoned", "voided"]
Control = Literal["open", "player", "bot", "autopilot", "resigned"]

OVER = ("finished", "abandoned", "voided")
IN_PLAY = ("playing", "paused")

TURNS_OF_ABSENCE = 5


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
    waits_until: int | None = None
    """Every person is on autopilot, and no bot moves before this moment unless one returns."""

    @property
    def over(self) -> bool:
        return self.status in OVER

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    @property
    def absence_allowed(self) -> int:
        """How long the match waits once every person in it is on autopilot."""
        return min(DAY, TURNS_OF_ABSENCE * SECOND * (self.turn_seconds or 0))

    def hand_to_bot(self, seat: int, control: Literal["autopilot", "resigned"]) -> None:
        """Take a seat from its player. If they were the last person at play, the wait begins."""
        out = self.game.elimination_order(self.table)
        was_playing = self.seats[seat].control == "player"
        self.seats[seat].control = control
        controls = {each.control for number, each in enumerate(self.seats) if number not in out}
        if was_playing and seat not in out and "autopilot" in controls and "player" not in controls:
            # A pause is added to the wait when it ends.
            start = self.paused_at if self.status == "paused" else self.at
            self.waits_until = start + self.absence_allowed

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
        return self.at + SECOND * prompt.clock(self.turn_seconds)
