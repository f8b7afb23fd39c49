"""Each seat's score as it stood through a match."""

from collections.abc import Iterable
from itertools import count

import msgspec

from events.match import fold
from events.match.fold import Entry
from events.match.records import ActionTaken
from events.match.refusal import wrong_status
from events.match.state import Match
from events.storage import history
from games.kit import Standing

MOST_POINTS = 500


class TimelinePoint(msgspec.Struct):
    """The scores after an event. They stand until the next point."""

    seq: int
    scores: list[int]
    """By seat: what each would have scored, had the match ended there."""


def of_stored(match: Match) -> list[TimelinePoint]:
    """A stored match's timeline, once it is scored: a score may depend on a hidden card."""
    if match.standings is None:
        raise wrong_status(match)
    rows = history.rows(match.id, match.seq)
    pages = (fold.read_entries(match.game, [body for body, _ in page]) for page in rows)
    return timeline(history.blank(match.id), pages, match)


def timeline(match: Match, pages: Iterable[list[Entry]], last: Match) -> list[TimelinePoint]:
    """Fold the `pages` of events into a blank `match`, which ends as `last`.

    A game can be scored only where a decision is owed, so just before an action. A long match is
    scored before every nth one.
    """
    nth = max(1, -(-last.actions // (MOST_POINTS - 1)))
    points: list[TimelinePoint] = []
    actions = count()
    for page in pages:
        done = 0
        for index, entry in enumerate(page):
            if type(entry.data) is ActionTaken and next(actions) % nth == 0:
                fold.fold(match, page[done:index])
                done = index
                scores = _scores(match.game.score(match.table))
                if not points or scores != points[-1].scores:
                    points.append(TimelinePoint(match.seq, scores))
        fold.fold(match, page[done:])
    if last.standings is not None:
        points.append(TimelinePoint(last.seq, _scores(last.standings)))
    return points


def _scores(standings: list[Standing]) -> list[int]:
    return [standing.score for standing in sorted(standings, key=lambda standing: standing.seat)]
