"""Refusing what an operator decided before a match's status or standings changed."""

from events.match import records
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.match.state import Match
from events.storage import outlines
from games.kit import Catalog, Event, Message, Standing

_ = Catalog(__file__)

_PLAIN: dict[type[Event], Message] = {
    records.MatchStarted: _("It started."),
    records.MatchPaused: _("It was paused."),
    records.MatchResumed: _("It was resumed."),
    records.MatchEnded: _("It ended."),
    records.MatchAbandoned: _("It was abandoned."),
    records.MatchVoided: _("It was voided."),
}
_TURNING_POINTS = (*_PLAIN, records.MatchScored, records.MatchAmended)
_MOST_TOLD = 5


def require_unchanged(match: Match, seen: int | None) -> None:
    """Refuse if the status or the standings have changed since event `seen`, if there is one.

    Moves don't count, or no live match could be paused.
    """
    if seen is None or seen == match.seq:
        return
    if seen > match.seq:
        raise invalid("seen", _("this match has events 1 to {last}", last=match.seq))
    since = outlines.records(match.id, seen, match.seq)
    changes = [
        _("#{seq}: {what}", seq=entry.seq, what=_told(entry.data))
        for entry in since
        if type(entry.data) in _TURNING_POINTS
    ][-_MOST_TOLD:]
    if changes:
        told: Message = changes[0]
        for change in changes[1:]:
            told = _("{first} {second}", first=told, second=change)
        text = _("Nothing was done: the match has changed since you saw it. {told}", told=told)
        raise Refusal("stale_match", text, about=match)


def _told(event: Event) -> Message:
    match event:
        case records.MatchScored(standings=standings):
            return _("It was scored: {places:list}.", places=_places(standings))
        case records.MatchAmended(standings=standings):
            return _("It was amended: {places:list}.", places=_places(standings))
    return _PLAIN[type(event)]


def _places(standings: list[Standing]) -> list[Message]:
    return [
        _("{rank}. {who:seat} ({score:number})", rank=each.rank, who=each.seat, score=each.score)
        for each in sorted(standings, key=lambda standing: standing.rank)
    ]
