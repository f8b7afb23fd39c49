"""What a match's events add up to."""

from typing import Any, Literal

import msgspec

from events.log import chain
from events.log.times import DAY, SECOND
from games.kit import Edition, Game, Json, Prompt, Standing

Status = Literal["open", "playing", "paused", "scoring", "finished", "abandoned", "voided"]
Control = Literal["open", "player", "bot", "autopilot", "resigned"]
Bar = Literal["not_own", "game", "revealed", "resigned", "undone"]
"""Why an action can't be taken back."""

OVER = ("finished", "abandoned", "voided")
IN_PLAY = ("playing", "paused")

TURNS_OF_ABSENCE = 5
LONGEST_TURN_SECONDS, LARGEST_BANK_SECONDS = 604_800, 2_592_000
OPEN_SECONDS, LONGEST_OPEN_SECONDS = 86_400, 2_592_000
"""How long a table waits to be filled: by default, and at most."""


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
    hash: bytes = b""
    """Of event `id`. A fold sees no hashes: `history.add_prompt_hashes` supplies those it lacks."""


class Checkpoint(msgspec.Struct, array_like=True):
    """All that an action changes, as it was before the action at the moment `at`."""

    at: int
    table: bytes
    seat: Seat
    waiting: dict[int, Waiting]
    """Pauses and outages go on moving the deadline of the prompt that was answered."""
    banks: list[int] | None


class LastAction(msgspec.Struct, array_like=True):
    """It has a checkpoint for as long as nothing bars its undoing."""

    seq: int
    seat: int
    bar: Bar | None = None
    before: Checkpoint | None = None


class Reopened(msgspec.Struct, array_like=True, gc=False):
    """The prompt that an undo reopened, and how often its seat has taken that decision back."""

    prompt: int
    undos: int


class Undo(msgspec.Struct, array_like=True):
    """What a match that allows undo keeps for it."""

    last: LastAction | None = None
    reopened: dict[int, Reopened] = {}
    """By seat."""

    def count(self, seat: int, prompt: int) -> int:
        """How often the decision that this prompt asks for has been taken back."""
        reopened = self.reopened.get(seat)
        return reopened.undos if reopened and reopened.prompt == prompt else 0

    def answered(self) -> Waiting | None:
        """The prompt that undoing the last action would reopen, unless that is barred."""
        last = self.last
        return last.before.waiting[last.seat] if last and last.before else None


class Origin(msgspec.Struct, frozen=True):
    """The event of its parent after which a fork begins."""

    match: str
    seq: int
    hash: str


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

    # A snapshot leaves out the fields from here on that are None and have no other after them.
    format: int | None = None
    """2 once the log holds something that `turnlog/1` lacks."""
    bank_seconds: int | None = None
    banks: list[int] | None = None
    """Each seat's reserve in milliseconds, before its open prompt drew on it."""
    undo: Undo | None = None
    open_seconds: int | None = None
    filled: bool | None = None
    """It started when bots took the seats that nobody had come for."""
    forked_from: Origin | None = None
    inherited: int | None = None
    """For a fork, how many events of its ancestors led to its first position."""

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def length(self) -> int:
        """How many events its export has, those of a fork's ancestors included."""
        return self.seq + (self.inherited or 0)

    @property
    def closes_at(self) -> int:
        """When the table's wait to be filled is over."""
        return self.created_at + SECOND * (self.open_seconds or OPEN_SECONDS)

    def use_second_format(self) -> None:
        self.format = 2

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

    def running_clocks(self) -> list[Waiting]:
        """The prompts whose deadlines count: the open ones, and any that an undo would reopen."""
        answered = self.undo and self.undo.answered()
        return [*self.waiting.values(), *([answered] if answered else [])]

    def bank_left(self, seat: int) -> int:
        """A seat's reserve in milliseconds, as of the last event."""
        return self._left(self.banks, seat, self.waiting.get(seat)) if self.banks else 0

    def charge_bank(self, seat: int, waiting: Waiting | None) -> None:
        """Take from a seat's bank what this prompt of its has used."""
        if self.banks:
            self.banks[seat] = self._left(self.banks, seat, waiting)

    def _left(self, banks: list[int], seat: int, waiting: Waiting | None) -> int:
        """The deadline ends with the bank, so whatever moves it gives bank time back too."""
        held = self.seats[seat].control == "player"
        if not (held and waiting and waiting.deadline) or waiting.prompt.optional:
            return banks[seat]
        stopped = self.paused_at if self.status == "paused" else self.at
        return max(0, min(banks[seat], waiting.deadline - stopped))

    def withdraw_prompts(self) -> None:
        """Close every prompt, as the match ends. Call it before `status` changes."""
        for seat, waiting in self.waiting.items():
            self.charge_bank(seat, waiting)
        self.waiting = {}
        self.waits_until = None
        if self.undo and self.undo.last:
            self.undo.last.before = None

    def settle(self) -> None:
        """Close an action: prompts that are new open at its last event, the others stand."""
        before, self.waiting = self.waiting, {}
        prompts = self.game.prompts(self.table)
        if self.banks:
            for seat, earlier in before.items():
                if earlier.prompt != prompts.get(seat):
                    self.charge_bank(seat, earlier)
        for seat, prompt in prompts.items():
            waiting = before.get(seat)
            if waiting is None or waiting.prompt != prompt:
                waiting = Waiting(self.seq, prompt, self._deadline(seat, prompt), self.at)
            self.waiting[seat] = waiting
        self.mid_action = False

    def hash_new_prompts(self) -> None:
        """Give the last event's hash to the prompts that opened at it."""
        for waiting in self.waiting.values():
            if waiting.id == self.seq:
                waiting.hash = self.hash

    def _deadline(self, seat: int, prompt: Prompt) -> int | None:
        if self.turn_seconds is None:
            return None
        own = self.at + SECOND * prompt.clock(self.turn_seconds)
        return own + self.banks[seat] if self.banks and not prompt.optional else own
