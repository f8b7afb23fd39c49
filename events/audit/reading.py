"""One pass over a log, for its clocks, its money and what operators did in it."""

import logging

import msgspec
from django.db import Error as DatabaseError

from events.audit.clocks import PromptHistory, SeatClock
from events.audit.ledgers import SeatLedger, carry_over
from events.audit.payments import PaymentHistory
from events.match import fold
from events.match.fold import Entry
from events.match.records import MatchInspected, Record
from events.match.state import Match
from events.storage import history
from games.kit import Payment

logger = logging.getLogger(__name__)


class Inspection(msgspec.Struct):
    seq: int
    at: str
    operator: str


class Reading(msgspec.Struct):
    clocks: list[SeatClock] = []
    ledgers: list[SeatLedger] = []
    inspections: list[Inspection] = []
    payments: dict[int, Payment] = {}
    """By `seq`."""
    until: int = 0
    """The last event that could be read."""


def read(current: Match) -> Reading:
    """A damaged log is read as far as it goes: the verdict says what is wrong with it."""
    reading = Reading(ledgers=[SeatLedger(seat) for seat in range(len(current.seats))])
    try:
        match = history.blank(current.id)
        if match.forked_from:
            carry_over(reading.ledgers, match.table)
        prompts = PromptHistory(match)
        money = PaymentHistory(match, reading.ledgers, reading.payments)
        reading.clocks = prompts.clocks
        for page in history.rows(current.id, current.seq):
            for body, _ in page:
                _take(reading, prompts, money, match, *fold.read_entries(match.game, [body]))
        _settle(prompts, match)
    except DatabaseError:
        raise
    except Exception:
        logger.warning("match %s can't be read past event %s", current.id, reading.until)
    if not any(ledger.lines for ledger in reading.ledgers):
        reading.ledgers = []
    return reading


def _take(
    reading: Reading, prompts: PromptHistory, money: PaymentHistory, match: Match, entry: Entry
) -> None:
    event = entry.data
    if isinstance(event, Record):
        _settle(prompts, match)
    money.about_to_apply(entry)
    fold.fold(match, (entry,))
    if isinstance(event, MatchInspected):
        reading.inspections.append(Inspection(entry.seq, entry.at, event.operator))
    elif isinstance(event, Record):
        prompts.applied(entry)
    reading.until = entry.seq


def _settle(prompts: PromptHistory, match: Match) -> None:
    if match.mid_action:
        match.settle()
        prompts.settled()
