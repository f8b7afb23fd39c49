"""What a remedy would do to standings and ratings. The command that would apply it decides it."""

import msgspec

from events.engine import loading
from events.match.state import Match
from events.oversight.operations import Amend, Void
from events.ratings import forecast, results
from events.storage.changes import Change


class SeatOutcome(msgspec.Struct):
    rank: int | None
    """Null, like `score`, in a match that has no result."""
    score: int | None
    rating_change: float | None
    """What this match does to the player's rating. Null if it is not rated."""
    rating: float | None
    """Their rating today. Null too if more than 200 matches would have to be rated again."""


class SeatEffect(msgspec.Struct):
    seat: int
    before: SeatOutcome
    after: SeatOutcome


class RulingEffect(msgspec.Struct):
    seen: int
    """The match's `seq` now."""
    seats: list[SeatEffect]


def effect(match_id: str, remedy: Void | Amend | None) -> RulingEffect:
    load = loading.load if isinstance(remedy, Amend) else loading.load_or_outline
    found = load(match_id)
    seen, before = found.match.seq, _outcomes(Change(found.match, found.listing))
    after = _outcomes(remedy.decide(found)) if remedy else before
    return RulingEffect(
        seen, [SeatEffect(seat, old, after[seat]) for seat, old in enumerate(before)]
    )


def _outcomes(change: Change) -> list[SeatOutcome]:
    ranks = {row.player: row.rank for row in results.of(change) or ()}
    ratings = forecast.with_ranks(change.match.id, ranks) if ranks else {}
    return [_outcome(change.match, seat, ratings) for seat in range(len(change.match.seats))]


def _outcome(match: Match, seat: int, ratings: dict[str, forecast.Forecast]) -> SeatOutcome:
    standing = next((each for each in match.standings or () if each.seat == seat), None)
    rank, score = (standing.rank, standing.score) if standing else (None, None)
    return SeatOutcome(rank, score, *ratings.get(match.seats[seat].player or "", (None, None)))
