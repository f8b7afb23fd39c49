"""One event in its surroundings: the timeline round it, and the decision that led to it."""

import msgspec

from api.matches.audience import Audience
from api.matches.shapes import ChoiceShown, PromptShown
from events.audit.refusals_and_outages import OutageNoted, RefusalNoted
from events.log import times
from events.match.fold import Entry
from events.match.records import ActionTaken, Record
from events.match.sight import SeenEvent
from events.match.state import Match
from events.storage import history
from games.kit import Json

REACH = 30
"""How many events the timeline shows on each side."""


class Row(msgspec.Struct):
    event: SeenEvent
    leads: bool
    """False for what the game made of the action above it."""
    refusals: list[RefusalNoted]
    """The actions that were turned down between this event and the next."""


class Timeline(msgspec.Struct):
    rows: list[Row]
    earlier: int | None
    later: int | None


class Decision(msgspec.Struct):
    """What a seat was asked, and all that bears on whether it could answer."""

    prompt: PromptShown
    opened_at: str
    answer: SeenEvent | None
    choices: list[tuple[ChoiceShown, bool]]
    """With whether it is the one that was played."""
    refusals: list[RefusalNoted]
    outages: list[OutageNoted]


def timeline(audience: Audience, seq: int, refusals: list[RefusalNoted]) -> Timeline:
    last = audience.current.seq
    after = max(min(seq - REACH, last - 2 * REACH) - 1, 0)
    until = min(after + 2 * REACH + 1, last)
    entries = history.entries(audience.current, after, until)
    rows = [
        Row(seen, isinstance(entry.data, Record), [r for r in refusals if r.seq == entry.seq])
        for entry, seen in zip(entries, audience.events(entries), strict=True)
    ]
    earlier = max(after - REACH, 1) if after else None
    return Timeline(rows, earlier, min(until + 1 + REACH, last) if until < last else None)


def decision(
    audience: Audience, seq: int, refusals: list[RefusalNoted], outages: list[OutageNoted]
) -> Decision | None:
    """The viewer's prompt. Within an action, it is the one that was open just before."""
    match, seat = audience.current, audience.viewer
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
        [(choice, _covers(choice, played)) for choice in prompt.choices],
        [r for r in refusals if r.seat == seat and _concerns(r, prompt.id, seq)],
        [outage for outage in outages if outage.end > opened_at and outage.start < closed_at],
    )


def _cause(match: Match, seq: int) -> Entry | None:
    """The action that event `seq` is, or follows from."""
    for until in range(seq, 0, -REACH):
        for entry in reversed(history.entries(match, max(until - REACH, 0), until)):
            if isinstance(entry.data, Record):
                return entry if isinstance(entry.data, ActionTaken) else None
    return None


def _covers(choice: ChoiceShown, played: dict[str, Json] | None) -> bool:
    free = choice.params or {}
    offered = msgspec.json.decode(msgspec.json.encode(choice.action))
    return played is not None and all(
        field in free or played.get(field) == value for field, value in offered.items()
    )


def _concerns(refusal: RefusalNoted, prompt: int, seq: int) -> bool:
    """It named the prompt, or named none and came while the prompt was open or just after."""
    if refusal.prompt is None:
        return prompt <= refusal.seq <= seq + REACH
    return refusal.prompt == prompt
