"""The events that every match has, in words."""

from collections.abc import Sequence
from typing import Any

from events.log import times
from events.match import oversight, records
from events.match.standings import LENGTH_LIMIT, RESIGNATION
from events.match.state import Match, Origin
from games.kit import Catalog, Event, Game, Message, Standing, Voice

_ = Catalog(__file__)

_PLAIN: dict[type[records.Record], Message] = {
    records.MatchStarted: _("The match starts."),
    records.MatchFilled: _("Bots take the free seats."),
    records.MatchPaused: _("An operator pauses the match."),
    records.MatchResumed: _("An operator resumes the match."),
    records.MatchInspected: _("An operator inspects the match, hidden cards included."),
    records.MatchAbandoned: _("The seats were never filled: the match is abandoned."),
    records.MatchVoided: _("An operator voids the match."),
}
_BOOKKEEPING = (
    records.MatchCreated,
    records.SeatTaken,
    records.SeatLeft,
    records.ClockRenewed,
    records.UndoRenewed,
)
_ENDINGS = {
    RESIGNATION: _("The match ends by resignation."),
    LENGTH_LIMIT: _("The match has gone on for as long as a match may, and ends as it stands."),
}


def voice_of(match: Match, lang: str, names: Sequence[str | None]) -> Voice:
    """A voice that knows a match's bots by name, as well as its players."""
    return Voice(lang, names, [n for n, seat in enumerate(match.seats) if seat.control == "bot"])


def narrate(game: Game[Any], event: records.Record, voice: Voice) -> str:
    if isinstance(event, records.MatchEnded):
        return tell_ending(game, event.ending, voice)
    return voice.say(_sentence(game, event, voice))


def is_filler(event: Event) -> bool:
    """Whether a story can do without it. The events after an action tell it, but for a timeout."""
    if isinstance(event, records.ActionTaken):
        return event.by != "timeout"
    return isinstance(event, _BOOKKEEPING)


def tell_ending(game: Game[Any], ending: str, voice: Voice) -> str:
    return voice.say(_ENDINGS[ending]) if ending in _ENDINGS else game.tell_ending(ending, voice)


def _sentence(game: Game[Any], event: records.Record, voice: Voice) -> Message:
    """People count seats from 1. A seat that is taken or left may have changed hands since."""
    match event:
        case records.ActionTaken(seat=seat, by="player"):
            return _("{who:seat} decides.", who=seat)
        case records.ActionTaken(seat=seat, by="bot"):
            return _("{who:seat} decides (played by a bot).", who=seat)
        case records.ActionTaken(seat=seat):
            return _("{who:seat} runs out of time: the default is played.", who=seat)
        case records.ActionUndone(seat=seat):
            return _("{who:seat} takes their last move back.", who=seat)
        case records.UndoRenewed(seat=seat, start=start, end=end):
            return _(
                "After an interruption of {seconds} s, {who:seat} gets more time to undo.",
                seconds=_seconds(start, end),
                who=seat,
            )
        case records.MatchCreated(forked_from=Origin(match=parent, seq=seq)):
            return _(
                "A match of {game} opens, from the position after event {seq} of match {parent}.",
                game=game.name,
                seq=seq,
                parent=parent,
            )
        case records.MatchCreated(seats=seats):
            return _.plural(
                "A match of {game} opens, with {count} seat.",
                "A match of {game} opens, with {count} seats.",
                seats,
                game=game.name,
            )
        case records.SeatTaken(seat=seat, player=None):
            return _("{bot:seat} takes seat {number}.", bot=seat, number=seat + 1)
        case records.SeatTaken(seat=seat):
            return _("A player takes seat {number}.", number=seat + 1)
        case records.SeatLeft(seat=seat):
            return _("Seat {number} is free again.", number=seat + 1)
        case records.MatchAbandoned(cancelled=True):
            return _("The table is closed before the start.")
        case records.MatchVoided(operator=oversight.ERASURE):
            return _("The match is voided: the account that opened it has been erased.")
        case records.SeatResigned(seat=seat):
            return _("{who:seat} resigns.", who=seat)
        case records.SeatAutopiloted(seat=seat):
            return _("{who:seat} has missed three turns in a row: a bot takes over.", who=seat)
        case records.SeatReclaimed(seat=seat):
            return _("{who:seat} is back.", who=seat)
        case records.ClockRenewed(seat=seat, start=start, end=end):
            return _(
                "After an interruption of {seconds} s, {who:seat} gets the lost time back.",
                seconds=_seconds(start, end),
                who=seat,
            )
        case records.MatchScored(standings=standings):
            return _("Final standings: {places}.", places=_places(standings, voice))
        case records.MatchAmended(standings=standings):
            return _(
                "An operator amends the standings: {places}.", places=_places(standings, voice)
            )
    return _PLAIN[type(event)]


def _seconds(start: str, end: str) -> int:
    return round((times.parse(end) - times.parse(start)) / times.SECOND)


def _places(standings: Sequence[Standing], voice: Voice) -> str:
    in_order = sorted(standings, key=lambda standing: standing.rank)
    return ", ".join(f"{s.rank}. {voice.seat(s.seat)} ({voice.number(s.score)})" for s in in_order)
