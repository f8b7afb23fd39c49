"""All that the replay page shows of a log, worked out once, with no database."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice, zip_longest

import msgspec

from api.matches.audience import Audience
from api.replay.changes import Change, Track
from events.engine.results import Committed
from events.match import fold, sight
from events.match.access import Caller, Listing
from events.match.fold import Entry
from events.match.narration import voice_of
from events.match.records import ActionTaken
from events.match.sight import SeenEvent
from events.match.state import Match
from events.proof.exports import Export
from events.proof.replaying import Replay
from events.proof.wording import printable
from events.replay.timeline import TimelinePoint, timeline
from games.kit import EVERYTHING, SPECTATOR, Json, Viewer, Voice

_NOT_IN_A_LOG = ("now", "visibility", "rematch", "host", "rated")

Watch = Callable[[list[Entry]], Iterable[Entry]]
"""Gives the events back one by one, so that it can show progress."""


class RecordedViewer(msgspec.Struct):
    """The match as one viewer saw it."""

    events: list[SeenEvent]
    """Those that differ from the recording's own."""
    views: list[list[Change]]
    """For each event, what it changed in the `view`."""
    questions: dict[str, str]
    """By `seq`, the text of the prompt that was then open."""


class Recording(msgspec.Struct):
    """A match at every event, as each viewer saw it."""

    game: dict[str, str]
    """Its `slug`, `name` and `summary`."""
    edition: Json
    match: dict[str, Json]
    """A spectator's Match after the last event, less what no log holds, such as `visibility`."""
    events: list[SeenEvent]
    """With nothing hidden."""
    moments: list[list[Change]]
    """For each event, what it changed in `status`, `waiting_on` and each seat's own fields."""
    viewers: dict[str, RecordedViewer]
    """By `as`: `all`, `spectator` or a seat's number."""
    timeline: list[TimelinePoint]


def viewers(match: Match) -> dict[str, Viewer]:
    """Every viewer of a match, by the name that `as` gives each."""
    seats = {str(seat): seat for seat in range(len(match.seats))}
    return seats | {"spectator": SPECTATOR, "all": EVERYTHING}


def as_logged(match: Match, viewer: Viewer, lang: str, names: Sequence[str | None]) -> Json:
    """The API's Match as plain values, less the fields that are kept beside the log."""
    audience = Audience(Committed(match, Listing()), Caller(), lang, None, names)
    audience.viewer = viewer  # Whoever has the file has all that was hidden.
    shown = msgspec.to_builtins(audience.match(), str_keys=True)
    return {field: value for field, value in shown.items() if field not in _NOT_IN_A_LOG}


def record(export: Export, until: int, langs: Sequence[str], watch: Watch) -> dict[str, Recording]:
    """By language, the recording of the events up to `until`, which must have been verified."""
    replay = Replay(export)
    entries = list(islice(replay.entries(until), until))  # The next event may be anything.
    last, game = replay.match, replay.match.game
    last.hash = entries[-1].hash
    names = [name and printable(name) for name in replay.names()]
    voices = [voice_of(last, lang, names) for lang in langs]
    past = _Past(Replay(export).match, voices)
    for entry, following in zip_longest(watch(entries), entries[1:]):
        past.add(entry, following)
    points = timeline(Replay(export).match, [entries], last)

    def in_language(voice: Voice) -> Recording:
        events, cut = _events(last, entries, voice)
        return Recording(
            game={"slug": game.slug, "name": game.name, "summary": voice.say(game.summary)},
            edition=last.edition.document,
            match=as_logged(last, SPECTATOR, voice.lang, names),
            events=events,
            moments=past.moments.steps,
            viewers={
                name: RecordedViewer(
                    cut[viewer], past.views[viewer].steps, past.questions[voice.lang, viewer]
                )
                for name, viewer in viewers(last).items()
            },
            timeline=points,
        )

    return {voice.lang: in_language(voice) for voice in voices}


class _Past:
    """Folds a match, and keeps how it looked after each event."""

    def __init__(self, match: Match, voices: list[Voice]) -> None:
        self._match, self._voices = match, voices
        self.moments = Track()
        self.views = {viewer: Track() for viewer in viewers(match).values()}
        self.questions: dict[tuple[str, Viewer], dict[str, str]] = {
            (voice.lang, viewer): {} for voice in voices for viewer in self.views
        }

    def add(self, entry: Entry, following: Entry | None) -> None:
        match, game = self._match, self._match.game
        fold.fold(match, [entry])
        if following:
            fold.finish(match, entry.hash, following)
        for viewer, track in self.views.items():
            if isinstance(entry.data, ActionTaken):  # Only the events after it change the table.
                track.repeat()
            else:
                track.add(game.view(match.table, viewer))
        waiting = [] if match.mid_action else sorted(match.waiting)
        out = game.elimination_order(match.table)
        seats = [{"control": seat.control, "out": n in out} for n, seat in enumerate(match.seats)]
        owed = [{"seat": seat} for seat in waiting]
        self.moments.add({"status": match.status, "seats": seats, "waiting_on": owed})
        for seat in waiting:
            for voice in self._voices:
                question = game.ask(match.table, seat, voice)
                self.questions[voice.lang, seat][str(entry.seq)] = question


def _events(
    match: Match, entries: list[Entry], voice: Voice
) -> tuple[list[SeenEvent], dict[Viewer, list[SeenEvent]]]:
    """Every event whole, and by viewer those that they saw otherwise."""
    whole: list[SeenEvent] = []
    cut: dict[Viewer, list[SeenEvent]] = {viewer: [] for viewer in viewers(match).values()}
    for entry in entries:
        seen = {v: sight.show(match, entry, v, voice) for v in (EVERYTHING, SPECTATOR)}
        whole.append(seen[EVERYTHING])
        if seen[SPECTATOR] != seen[EVERYTHING]:
            for viewer, own in cut.items():
                if (event := sight.show(match, entry, viewer, voice)) != seen[EVERYTHING]:
                    own.append(event)
    return whole, cut
