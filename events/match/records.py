"""The events that every match has, whatever its game."""

from typing import Literal

import msgspec
from msgspec import UNSET, UnsetType

from events.log import chain, times
from events.match import checkpoints
from events.match.state import Match, Origin, Seat
from games.kit import Event, Json, Public, Standing

By = Literal["player", "timeout", "bot"]


class Record(Event):
    """An event that applies to the `Match`, where a game's own applies to its table.

    A type or field that `turnlog/1` lacks calls `Match.use_second_format` when it is applied. Such
    a field's default is `UNSET`, which keeps it out of the log.
    """


class MatchCreated(Record, tag="match.created"):
    match: Public[str]
    game: Public[str]
    rules_version: Public[int]
    edition: Public[str]
    seats: Public[int]
    options: Public[dict[str, Json]]
    turn_seconds: Public[int | None]
    commitment: Public[str]
    secret: str
    bank_seconds: Public[int | UnsetType] = UNSET
    undo: Public[bool | UnsetType] = UNSET
    open_seconds: Public[int | UnsetType] = UNSET
    forked_from: Public[Origin | UnsetType] = UNSET

    def apply(self, match: Match) -> None:
        optional = msgspec.structs.astuple(self)[-len(self.__struct_defaults__) :]
        if optional.count(UNSET) < len(optional):
            match.use_second_format()
        match.created_at = match.at


class SeatTaken(Record, tag="seat.taken"):
    seat: Public[int]
    player: Public[str | None]
    entropy: Public[str]

    def apply(self, match: Match) -> None:
        control: Literal["bot", "player"] = "bot" if self.player is None else "player"
        match.seats[self.seat] = Seat(control, self.player, self.entropy)


class SeatLeft(Record, tag="seat.left"):
    seat: Public[int]

    def apply(self, match: Match) -> None:
        match.seats[self.seat] = Seat()


class MatchFilled(Record, tag="match.filled"):
    """The table waits no longer: a bot now takes each free seat."""

    def apply(self, match: Match) -> None:
        match.use_second_format()
        match.filled = True


class MatchStarted(Record, tag="match.started"):
    def apply(self, match: Match) -> None:
        match.status = "playing"
        match.seed = chain.dice_seed(match.secret, [seat.entropy for seat in match.seats])
        match.mid_action = True


class ActionTaken(Record, tag="action"):
    seat: Public[int]
    by: Public[By]
    action: Public[dict[str, Json]]
    """Its fields that are not public are shown only to the seat that played it."""
    prompt: Public[int]
    deadline: Public[str | None]

    def apply(self, match: Match) -> None:
        seat = match.seats[self.seat]
        waiting = match.waiting.pop(self.seat, None)
        if match.banks:
            match.charge_bank(self.seat, waiting)
        seat.answered = self.prompt
        if self.by == "player":
            seat.timeouts = 0
        elif self.by == "timeout" and waiting and not waiting.prompt.optional:
            seat.timeouts += 1
        match.actions += 1
        match.waits_until = None
        match.mid_action = True


class ActionUndone(Record, tag="action.undone"):
    seat: Public[int]
    seq: Public[int]
    """Of the `action` that is taken back, with all that followed from it."""
    deadline: Public[str | None]
    """Of the prompt that reopens."""

    def apply(self, match: Match) -> None:
        checkpoints.go_back(match, self.seq)


class SeatResigned(Record, tag="seat.resigned"):
    seat: Public[int]

    def apply(self, match: Match) -> None:
        match.charge_bank(self.seat, match.waiting.get(self.seat))
        checkpoints.bar(match, "resigned")
        match.hand_to_bot(self.seat, "resigned")
        match.resigned.append(self.seat)


class SeatAutopiloted(Record, tag="seat.autopiloted"):
    seat: Public[int]

    def apply(self, match: Match) -> None:
        match.hand_to_bot(self.seat, "autopilot")


class SeatReclaimed(Record, tag="seat.reclaimed"):
    seat: Public[int]

    def apply(self, match: Match) -> None:
        match.seats[self.seat].control = "player"
        match.seats[self.seat].timeouts = 0
        match.waits_until = None


class ClockRenewed(Record, tag="clock.renewed"):
    seat: Public[int]
    deadline: Public[str]
    start: Public[str] = msgspec.field(name="from")
    end: Public[str] = msgspec.field(name="to")

    def apply(self, match: Match) -> None:
        if waiting := match.waiting.get(self.seat):
            waiting.deadline = times.parse(self.deadline)
            waiting.since = times.parse(self.end)


class UndoRenewed(Record, tag="undo.renewed"):
    """As `clock.renewed`, for the prompt that an undo of the last action would reopen."""

    seat: Public[int]
    deadline: Public[str]
    start: Public[str] = msgspec.field(name="from")
    end: Public[str] = msgspec.field(name="to")

    def apply(self, match: Match) -> None:
        if match.undo and (answered := match.undo.answered()):
            answered.deadline = times.parse(self.deadline)
            answered.since = times.parse(self.end)


class MatchPaused(Record, tag="match.paused"):
    operator: Public[str]

    def apply(self, match: Match) -> None:
        match.status = "paused"
        match.paused_at = match.at


class MatchResumed(Record, tag="match.resumed"):
    operator: Public[str]

    def apply(self, match: Match) -> None:
        match.status = "playing"
        if match.waits_until is not None:
            match.waits_until += match.at - match.paused_at
        for waiting in match.running_clocks():
            waiting.since = match.at
            if waiting.deadline is not None:
                waiting.deadline += match.at - match.paused_at


class MatchInspected(Record, tag="match.inspected"):
    operator: Public[str]

    def apply(self, match: Match) -> None:
        match.inspectors.append(self.operator)


class MatchEnded(Record, tag="match.ended"):
    ending: Public[str]

    def apply(self, match: Match) -> None:
        match.withdraw_prompts()
        match.status = "scoring"
        match.ending = self.ending
        match.ended_at = match.at


class MatchScored(Record, tag="match.scored"):
    standings: Public[list[Standing]]

    def apply(self, match: Match) -> None:
        match.status = "finished"
        match.standings = self.standings


class MatchAbandoned(Record, tag="match.abandoned"):
    cancelled: Public[bool | UnsetType] = UNSET
    """The table was closed on request, whether or not its time was up."""

    def apply(self, match: Match) -> None:
        if self.cancelled:
            match.use_second_format()
        match.status = "abandoned"


class MatchVoided(Record, tag="match.voided"):
    operator: Public[str]
    dispute: Public[str | None]

    def apply(self, match: Match) -> None:
        match.withdraw_prompts()
        match.status = "voided"
        match.standings = None


class MatchAmended(Record, tag="match.amended"):
    operator: Public[str]
    dispute: Public[str | None]
    standings: Public[list[Standing]]

    def apply(self, match: Match) -> None:
        match.standings = self.standings
        match.amended = True


RECORDS: tuple[type[Record], ...] = tuple(Record.__subclasses__())
STEPS = (MatchStarted, ActionTaken, ActionUndone)
"""Each changes the table, with the game's own events that follow it. No other record does."""

LAST_TYPES = ("match.scored", "match.abandoned", "match.voided", "match.amended")
"""A match is over when its last event has one of these types."""
