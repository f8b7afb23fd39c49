"""One event in its surroundings: the timeline round it, and the decision that led to it."""

import msgspec

from api.console import choices
from api.console.choices import ChoiceTold
from api.matches.audience import Audience
from api.matches.prompts import choices_shown
from api.matches.shapes import ChoiceShown, PromptShown
from events.audit.refusals_and_outages import OutageNoted, RefusalNoted
from events.log import times
from events.match import fold
from events.match.fold import Entry
from events.match.records import ActionTaken, Record
from events.match.sight import SeenEvent
from events.match.state import Match
from events.storage import history
from games.kit import Voice, sees

REACH = 30
"""How many events the timeline shows on each side."""

_Offered = dict[tuple[int, int | None], list[ChoiceShown]]
"""By seat and prompt."""


class Row(msgspec.Struct):
    event: SeenEvent
    leads: bool
    """False for what the game made of the action above it."""
    label: str | None
    """Of an action of the viewer's. A rival's label could tell what the viewer never saw."""
    refusals: list[tuple[RefusalNoted, str | None]]
    """The actions that were turned down between this event and the next, with their labels."""


class Timeline(msgspec.Struct):
    rows: list[Row]
    earlier: int | None
    later: int | None


class Decision(msgspec.Struct):
    """What a seat was asked, and all that bears on whether it could answer."""

    prompt: PromptShown
    opened_at: str
    answer: SeenEvent | None
    label: str | None
    """Of the answer."""
    choices: list[ChoiceTold]
    refusals: list[tuple[RefusalNoted, str | None]]
    outages: list[OutageNoted]


def timeline(audience: Audience, seq: int, refusals: list[RefusalNoted]) -> Timeline:
    last = audience.current.seq
    after = max(min(seq - REACH, last - 2 * REACH) - 1, 0)
    until = min(after + 2 * REACH + 1, last)
    entries = history.entries(audience.current, after, until)
    offered, voice = _choices_answered(audience, entries), audience.voice
    rows = [
        Row(
            seen,
            isinstance(entry.data, Record),
            _label(entry, offered, voice),
            [
                (r, choices.label(offered.get((r.seat, r.prompt), ()), r.action, voice))
                for r in refusals
                if r.seq == entry.seq
            ],
        )
        for entry, seen in zip(entries, audience.events(entries), strict=True)
    ]
    earlier = max(after - REACH, 1) if after else None
    return Timeline(rows, earlier, min(until + 1 + REACH, last) if until < last else None)


def decision(
    audience: Audience, seq: int, refusals: list[RefusalNoted], outages: list[OutageNoted]
) -> Decision | None:
    """The viewer's prompt. Within an action, it is the one that was open just before."""
    match, seat, voice = audience.current, audience.viewer, audience.voice
    if seat < 0:
        return None
    cause = _cause(match, seq)
    own = cause and isinstance(cause.data, ActionTaken) and cause.data.seat == seat
    following = history.entries(match, seq, seq + 1)
    unfinished = following and not isinstance(following[0].data, Record)
    prompt = audience.match_at(cause.seq - 1 if cause and (own or unfinished) else seq).prompt
    if prompt is None:
        return None
    answer = audience.events([cause])[0] if cause and own else None
    played = answer.data["action"] if answer else None
    opened_at = history.entries(match, prompt.id - 1, prompt.id)[0].at
    closed_at = answer.at if answer else prompt.deadline or times.spell(times.now())
    return Decision(
        prompt,
        opened_at,
        answer,
        choices.label(prompt.choices, played, voice),
        choices.told(prompt.choices, played, voice),
        [
            (each, choices.label(prompt.choices, each.action, voice))
            for each in refusals
            if each.seat == seat and _concerns(each, prompt.id, seq)
        ],
        [outage for outage in outages if outage.end > opened_at and outage.start < closed_at],
    )


def _cause(match: Match, seq: int) -> Entry | None:
    """The action that event `seq` is, or follows from."""
    for until in range(seq, 0, -REACH):
        for entry in reversed(history.entries(match, max(until - REACH, 0), until)):
            if isinstance(entry.data, Record):
                return entry if isinstance(entry.data, ActionTaken) else None
    return None


def _choices_answered(audience: Audience, entries: list[Entry]) -> _Offered:
    """The choices of each prompt that the viewer answered among these events."""
    offered: _Offered = {}
    own = {
        entry.seq: entry.data
        for entry in entries
        if isinstance(entry.data, ActionTaken) and sees(audience.viewer, entry.data.seat)
    }
    if own:
        past = history.replay(audience.current.id, min(own) - 1)
        for entry in entries[min(own) - entries[0].seq : max(own) - entries[0].seq + 1]:
            if taken := own.get(entry.seq):
                shown = choices_shown(
                    past.game, past.edition, past.table, taken.seat, audience.voice
                )
                offered[taken.seat, taken.prompt] = shown
            fold.fold(past, [entry])
    return offered


def _label(entry: Entry, offered: _Offered, voice: Voice) -> str | None:
    if not isinstance(taken := entry.data, ActionTaken):
        return None
    return choices.label(offered.get((taken.seat, taken.prompt), ()), taken.action, voice)


def _concerns(refusal: RefusalNoted, prompt: int, seq: int) -> bool:
    """It named the prompt, or named none and came while the prompt was open or just after."""
    if refusal.prompt is None:
        return prompt <= refusal.seq <= seq + REACH
    return refusal.prompt == prompt
