"""A match as one viewer is shown it."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from api.http.codec import encode
from api.matches import shapes
from api.matches.prompts import prompt_shown
from api.matches.rendering import SharedRendering
from events.engine.results import Committed
from events.lobby import labels
from events.log import times
from events.match import access, fold, sight, undo
from events.match.access import Caller
from events.match.fold import Entry
from events.match.narration import voice_of
from events.match.sight import SeenEvent
from events.players import names
from events.storage import history
from games.kit import SPECTATOR, Viewer

Shown = TypeVar("Shown", bound=shapes.MatchSummary)


class Audience:
    """One caller's look at a match. Making one passes the gate, or raises."""

    def __init__(
        self,
        committed: Committed,
        caller: Caller,
        lang: str,
        wanted: Viewer | None = None,
        seat_names: Sequence[str | None] | None = None,
    ) -> None:
        self.current = committed.match
        self.listing = committed.listing
        self.viewer = access.viewer(self.current, self.listing, caller, wanted)
        if lang not in committed.renderings:
            known = names.by_seat(self.current) if seat_names is None else seat_names
            voice = voice_of(self.current, lang, known)
            committed.renderings[lang] = SharedRendering(self.current, self.listing, voice)
        self._rendering: SharedRendering = committed.renderings[lang]
        self._latest = committed.entries
        self.voice = self._rendering.voice
        self._own = caller.player if wanted is None else None
        insider = self.listing.invite and access.is_insider(self.current, self.listing, caller)
        self.invite = self.listing.invite if insider else None
        labelled = self.listing.labels and caller.player == self.listing.creator
        self.labels = labels.read(self.listing.labels) if labelled else None

    def summary(self) -> shapes.MatchSummary:
        return self._labelled(self._rendering.summary(self.viewer, self.invite))

    def match(self) -> shapes.MatchShown:
        prompt = prompt_shown(self.current, self.viewer, self.voice)
        shown = self._rendering.shown(self.viewer, self.invite, prompt, self.can_undo())
        return self._labelled(shown)

    def _labelled(self, shown: Shown) -> Shown:
        if self.labels:
            shown.tags, shown.metadata = self.labels.tags, self.labels.metadata
        return shown

    def can_undo(self) -> int | None:
        """It can change with no event, when the action's deadline passes."""
        return undo.undoable(self.current, self.viewer, times.now()) if self.current.undo else None

    def encoded(self) -> bytes:
        """`match` as JSON. An action's answer and its player's streams send the same bytes."""
        if self.labels:  # They are the host's alone, and spectators share these bytes.
            return encode(self.match())
        made, key = self._rendering.encoded, (self.viewer, self.invite)
        if key not in made:
            made[key] = encode(self.match())
        return made[key]

    def match_at(self, seq: int) -> shapes.MatchShown:
        if seq == self.current.seq:
            return self.match()
        past = history.replay(self.current.id, seq)
        viewer = self.viewer
        if self._own:  # Before the start, a seat may have been someone else's.
            seat = past.seat_of(self._own)
            viewer = SPECTATOR if seat is None else seat
        voice = voice_of(past, self.voice.lang, names.by_seat(past))
        rendering = SharedRendering(past, self.listing, voice)
        prompt, can_undo = prompt_shown(past, viewer, voice), undo.undoable(past, viewer, past.at)
        return self._labelled(rendering.shown(viewer, self.invite, prompt, can_undo))

    def latest_events(self) -> list[SeenEvent]:
        """Those that the commit added. Other viewers share them: change nothing."""
        alike = sight.sees_like(self.current, self._latest, self.viewer)
        if alike not in self._rendering.events:
            seen = [sight.show(self.current, entry, alike, self.voice) for entry in self._latest]
            self._rendering.events[alike] = seen
        return self._rendering.events[alike]

    def events(self, entries: Sequence[Entry]) -> list[SeenEvent]:
        return [sight.show(self.current, entry, self.viewer, self.voice) for entry in entries]

    def events_with_views(self, entries: Sequence[Entry]) -> list[SeenEvent]:
        seen = self.events(entries)
        if entries:
            past = history.replay(self.current.id, entries[0].seq - 1)
            for event, entry in zip(seen, entries, strict=True):
                fold.fold(past, [entry])
                # Encoded now: a view may share lists with the state, which moves on.
                view = past.game.view(past.table, self.viewer)
                event.view = msgspec.Raw(encode(view))
        return seen
