"""What each tab of a match's page shows."""

import contextlib
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from django.core.paginator import Paginator

from api.console import moment
from api.matches.audience import Audience
from events.audit import refusals_and_outages, statements
from events.audit.findings import Findings
from events.audit.refusals_and_outages import RefusalNoted
from events.log import times
from events.match.records import ActionTaken, Record
from events.players import names
from events.players.models import Player
from events.proof.verdict import Verdict
from events.storage import history
from games.kit import Catalog

_ = Catalog(__file__)

T = TypeVar("T")

TABS = {
    "table": _("Table"),
    "clocks": _("Clocks"),
    "dice": _("Dice"),
    "money": _("Money"),
    "score": _("Score"),
    "access": _("Access"),
    "signatures": _("Signatures"),
}
ROWS = 40


class Focus(msgspec.Struct):
    """The match, viewer, event and page that a tab is opened on."""

    audience: Audience
    findings: Findings
    seq: int
    refusals: list[RefusalNoted]
    page: int | None
    """By default, the one that holds event `seq`."""
    verdict: Verdict | None = None

    def shows(self, seat: int) -> bool:
        return self.audience.viewer < 0 or self.audience.viewer == seat

    def paged(self, rows: Sequence[T], seq_of: Callable[[T], int]) -> dict[str, Any]:
        """`here` is the last row at or before the event."""
        index = max(bisect_right(rows, self.seq, key=seq_of) - 1, 0)
        page = Paginator(rows, ROWS).get_page(self.page or index // ROWS + 1)
        return {"page": page, "here": seq_of(rows[index]) if rows else None}


def gather(tab: str, focus: Focus) -> dict[str, Any]:
    return {
        "table": _table,
        "clocks": _clocks,
        "dice": _dice,
        "money": _money,
        "score": _score,
        "access": _access,
        "signatures": _signatures,
    }[tab](focus)


def _table(focus: Focus) -> dict[str, Any]:
    audience, seq = focus.audience, focus.seq
    shown = audience.match_at(seq)
    scene = {
        "game": shown.game,
        "edition": shown.edition,
        "lang": audience.voice.lang,
        "you": shown.you,
    }
    scene_parts = {"view": shown.view, "seats": shown.seats, "result": shown.result}
    return {
        "event": audience.events(history.entries(audience.current, seq - 1, seq))[0],
        "view": shown.view,
        "scene": msgspec.json.encode(scene | scene_parts | {"prompt": shown.prompt}).decode(),
        "decision": moment.decision(
            audience, seq, focus.refusals, refusals_and_outages.outages(audience.current)
        ),
    }


def _clocks(focus: Focus) -> dict[str, Any]:
    match = focus.audience.current
    clocks = [clock for clock in focus.findings.reading().clocks if focus.shows(clock.seat)]
    rows = [(clock.seat, prompt) for clock in clocks for prompt in clock.prompts]
    rows.sort(key=lambda row: row[1].id)
    paged = focus.paged(rows, lambda row: row[1].id)
    answered = (prompt.id for _seat, prompt in rows if prompt.closed_seq == focus.seq)
    return paged | {
        "here": next(answered, paged["here"]),
        "prompt_names": match.game.prompt_names,
        "bank_ms": (match.bank_seconds or 0) * times.SECOND,
        "outages": refusals_and_outages.outages(match),
        "refusals": [refusal for refusal in focus.refusals if focus.shows(refusal.seat)],
    }


def _dice(focus: Focus) -> dict[str, Any]:
    match = focus.audience.current
    rolls = focus.verdict.rolls if focus.verdict else []
    paged = focus.paged(rolls, lambda roll: roll.seq)
    return paged | {
        "rolls": [(roll, _sentence(focus.audience, roll.seq)) for roll in paged["page"]],
        "wrong": sum(not roll.agrees for roll in rolls),
        "secret": match.secret.hex() if match.over else None,
        "stirred": [number for number, seat in enumerate(match.seats) if seat.entropy],
    }


def _sentence(audience: Audience, seq: int) -> str:
    """Empty for an event that was altered past telling, whose row must still be shown."""
    with contextlib.suppress(ValueError, LookupError, TypeError):
        return audience.events(history.entries(audience.current, seq - 1, seq))[0].text
    return ""


def _money(focus: Focus) -> dict[str, Any]:
    match, voice, reading = focus.audience.current, focus.audience.voice, focus.findings.reading()
    ledgers = reading.ledgers
    rows = [(own.seat, line) for own in ledgers if focus.shows(own.seat) for line in own.lines]
    rows.sort(key=lambda row: row[1].seq)
    paged = focus.paged(rows, lambda row: row[1].seq)
    lines = [(s, statements.told(match, reading, s, line, voice)) for s, line in paged["page"]]
    return paged | {"ledgers": ledgers, "lines": lines}


def _score(focus: Focus) -> dict[str, Any]:
    match, result = focus.audience.current, focus.audience.match().result
    if result is None:
        return {}
    by_the_rules = match.game.score(match.table)
    sheets = zip(result.standings, result.lines or (), by_the_rules, strict=True)
    return {"result": result, "sheets": sorted(sheets, key=lambda sheet: sheet[0].rank)}


def _access(focus: Focus) -> dict[str, Any]:
    match = focus.audience.current
    inspections = focus.findings.reading().inspections
    named = names.look_up({inspection.operator for inspection in inspections})
    seated = Player.objects.filter(id__in=[seat.player for seat in match.seats if seat.player])
    return {
        "inspections": [(inspection, named[inspection.operator]) for inspection in inspections],
        "seated_operators": seated.filter(operator=True),
    }


def _signatures(focus: Focus) -> dict[str, Any]:
    seats = focus.audience.current.seats
    signers = {each.seat: each for each in focus.verdict.signatures} if focus.verdict else {}
    shown = [each for each in signers.values() if focus.shows(each.seat)]
    signed = {seq for each in shown for seq in each.signed}
    paged = focus.paged(sorted(signed.union(*(each.unsigned for each in shown))), int)
    return paged | {
        "signers": [(n, signers.get(n)) for n, seat in enumerate(seats) if seat.player],
        "moves": [(seq, _move(focus.audience, seq), seq in signed) for seq in paged["page"]],
    }


def _move(audience: Audience, seq: int) -> str:
    """An action's own sentence says only who decided, so that of its first effect follows."""
    with contextlib.suppress(ValueError, LookupError, TypeError):
        move, effect = history.entries(audience.current, seq - 1, seq + 1)
        if isinstance(move.data, ActionTaken) and not isinstance(effect.data, Record):
            return " ".join(event.text for event in audience.events([move, effect]))
    return _sentence(audience, seq)
