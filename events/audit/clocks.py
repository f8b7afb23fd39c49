"""Each seat's clock history: every prompt, its deadline, what moved it and how it closed."""

from typing import Literal

import msgspec

from events.log import times
from events.match import records
from events.match.fold import Entry
from events.match.state import Match

ClosedBy = Literal["player", "timeout", "bot", "withdrawn"]


class ClockChange(msgspec.Struct, gc=False):
    seq: int
    at: str
    cause: Literal["renewed", "paused", "resumed"]
    deadline: str | None
    """From then on. Null during a pause."""


class PromptTimed(msgspec.Struct, gc=False):
    id: int
    kind: str
    opened_at: str
    deadline: str | None
    """As it was first set."""
    changes: list[ClockChange] = []
    closed_seq: int | None = None
    closed_at: str | None = None
    by: ClosedBy | None = None
    """Null while it is open; `withdrawn` if play moved on and no longer asked for it."""
    bank_ms: int | None = None
    """How much of the deadline came from the seat's bank. Null if it could not draw on one."""
    bank_spent_ms: int = 0
    """What closing it took from the bank."""
    undone_seq: int | None = None
    """The undo that reopened it under another id. Its bank time is charged there."""


class SeatClock(msgspec.Struct):
    seat: int
    prompts: list[PromptTimed]


class PromptHistory:
    """The history of each seat's prompts, built up while a log is folded."""

    def __init__(self, match: Match) -> None:
        self.clocks = [SeatClock(seat, []) for seat in range(len(match.seats))]
        self._match = match
        self._open: dict[int, PromptTimed] = {}

    def settled(self) -> None:
        """The match's prompts are up to date: note those that opened, and those that went."""
        match, at = self._match, times.spell(self._match.at)
        for seat, prompt in list(self._open.items()):
            if seat not in match.waiting or match.waiting[seat].id != prompt.id:
                self._close(seat, at, "withdrawn")
        for seat, waiting in match.waiting.items():
            if seat not in self._open:
                deadline = times.spell_or_none(waiting.deadline)
                self._open[seat] = PromptTimed(waiting.id, waiting.prompt.kind, at, deadline)
                if match.banks and not waiting.prompt.optional:
                    self._open[seat].bank_ms = match.banks[seat]
                self.clocks[seat].prompts.append(self._open[seat])

    def applied(self, entry: Entry) -> None:
        match entry.data:
            case records.ActionTaken(seat=seat, by=by) if seat in self._open:
                self._close(seat, entry.at, by)
            case records.ActionUndone(seq=action):
                self._undone(action, entry)
            case records.UndoRenewed(seat=seat, deadline=deadline):
                answered = next(p for p in reversed(self.clocks[seat].prompts) if p.by == "player")
                answered.changes.append(ClockChange(entry.seq, entry.at, "renewed", deadline))
            case records.ClockRenewed(seat=seat, deadline=deadline) if seat in self._open:
                change = ClockChange(entry.seq, entry.at, "renewed", deadline)
                self._open[seat].changes.append(change)
            case records.MatchPaused():
                for prompt in self._open.values():
                    prompt.changes.append(ClockChange(entry.seq, entry.at, "paused", None))
            case records.MatchResumed():
                for seat, prompt in self._open.items():
                    moved = times.spell_or_none(self._match.waiting[seat].deadline)
                    prompt.changes.append(ClockChange(entry.seq, entry.at, "resumed", moved))
            case records.MatchEnded() | records.MatchVoided():
                self.settled()

    def _close(self, seat: int, at: str, by: ClosedBy) -> None:
        prompt, banks = self._open.pop(seat), self._match.banks
        prompt.closed_seq, prompt.closed_at, prompt.by = self._match.seq, at, by
        if banks and prompt.bank_ms is not None:
            prompt.bank_spent_ms = max(0, prompt.bank_ms - banks[seat])

    def _undone(self, action: int, entry: Entry) -> None:
        """The prompts that the action closed open again, and those that it opened cost nothing."""
        for clock in self.clocks:
            for prompt in clock.prompts[-2:]:
                if prompt.closed_seq and prompt.closed_seq >= action:
                    prompt.undone_seq, prompt.bank_spent_ms = entry.seq, 0
        self.settled()
