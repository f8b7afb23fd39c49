"""A match as one viewer is shown it."""

import copy
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import UNSET

from api.accounts import names
from api.matches import shapes
from events import access
from events.access import Caller
from events.log import chain, times
from events.match import fold, sight
from events.match.fold import Entry
from events.match.narration import tell_ending
from events.match.sight import SeenEvent
from events.match.state import Match, Waiting
from events.pipeline import Outcome
from events.storage import history
from games.kit import SPECTATOR, Choice, SheetLine, Standing, Template, Viewer, Voice, action_of


class Eyes:
    """One caller's look at a match. Making one passes the gate, or raises."""

    def __init__(
        self,
        outcome: Outcome,
        caller: Caller,
        lang: str,
        wanted: Viewer | None = None,
        seat_names: Sequence[str | None] | None = None,
    ) -> None:
        self.current = outcome.match
        self.listing = outcome.listing
        self.viewer = access.viewer(self.current, self.listing, caller, wanted)
        self.voice = Voice(lang, names.by_seat(self.current) if seat_names is None else seat_names)
        self._own = caller.player if wanted is None else None
        insider = self.listing.invite and access.is_insider(self.current, self.listing, caller)
        self.invite = self.listing.invite if insider else None

    def summary(self) -> shapes.MatchSummary:
        return shapes.MatchSummary(**self._common(self.current, self.voice))

    def match(self) -> shapes.MatchShown:
        return self._shown(self.current, self.voice)

    def match_at(self, seq: int) -> shapes.MatchShown:
        if seq == self.current.seq:
            return self.match()
        past = history.replay(self.current.id, seq)
        then = copy.copy(self)
        if self._own:  # Before the start, a seat may have been someone else's.
            seat = past.seat_of(self._own)
            then.viewer = SPECTATOR if seat is None else seat
        return then._shown(past, Voice(self.voice.lang, names.by_seat(past)))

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
                event.view = msgspec.Raw(msgspec.json.encode(view))
        return seen

    def _shown(self, match: Match, voice: Voice) -> shapes.MatchShown:
        shown = shapes.MatchShown(
            **self._common(match, voice),
            prompt=_prompt(match, self.viewer, voice),
            view=match.game.view(match.table, self.viewer),
        )
        if shown.result:
            shown.result.lines = [sheet_lines(match, s, voice) for s in shown.result.standings]
        return shown

    def _common(self, match: Match, voice: Voice) -> dict[str, Any]:
        waiting = () if match.mid_action else sorted(match.waiting.items())
        return {
            "id": match.id,
            "game": match.game.slug,
            "rules_version": match.game.rules_version,
            "edition": match.edition.digest,
            "status": match.status,
            "seq": match.seq,
            "hash": match.hash.hex(),
            "commitment": chain.commitment(match.secret),
            "now": times.spell(times.now()),
            "options": match.options,
            "turn_seconds": match.turn_seconds,
            "visibility": "private" if self.listing.invite else "public",
            "created_at": times.spell(match.created_at),
            "rematch": self.listing.rematch,
            "seats": [
                shapes.SeatShown(
                    number,
                    shapes.PlayerNamed(seat.player, voice.names[number]) if seat.player else None,
                    seat.control,
                )
                for number, seat in enumerate(match.seats)
            ],
            "you": self.viewer if self.viewer >= 0 else None,
            "waiting_on": [
                shapes.WaitingOn(seat, owed.prompt.kind, _deadline(match, owed))
                for seat, owed in waiting
            ],
            "result": _result(match, voice),
            "invite": self.invite or UNSET,
        }


def sheet_lines(match: Match, standing: Standing, voice: Voice) -> list[SheetLine]:
    """Empty where an operator has amended the sheet into something else."""
    try:
        sheet = msgspec.convert(standing.sheet, match.game.sheet_type or Any)
        lines = match.game.tell_sheet(match.edition, sheet, voice)
    except (msgspec.ValidationError, LookupError):
        return []
    if match.amended:
        amended = voice("Score as amended by an operator", "Score après correction d'un opérateur")
        lines = [*lines, SheetLine(amended, standing.score)]
    return lines


def _result(match: Match, voice: Voice) -> shapes.Result | None:
    if match.standings is None or match.ending is None:
        return None
    text = tell_ending(match.game, match.ending, voice)
    return shapes.Result(match.standings, match.ending, text, match.amended)


def _deadline(match: Match, waiting: Waiting) -> str | None:
    return None if match.status == "paused" else times.spell_or_none(waiting.deadline)


def _prompt(match: Match, seat: Viewer, voice: Voice) -> shapes.PromptShown | None:
    waiting = match.waiting.get(seat)
    if waiting is None or match.mid_action or seat in match.resigned:
        return None
    return shapes.PromptShown(
        id=waiting.id,
        kind=waiting.prompt.kind,
        text=match.game.ask(match.table, seat, voice),
        deadline=_deadline(match, waiting),
        choices=[_choice(match, seat, c, voice) for c in match.game.choices(match.table, seat)],
    )


def _choice(match: Match, seat: int, choice: Choice, voice: Voice) -> shapes.ChoiceShown:
    label = match.game.label(match.table, seat, choice, voice)
    shown = shapes.ChoiceShown(label.text, action_of(choice))
    if isinstance(choice, Template):
        shown.params = {field: param.schema() for field, param in choice.params.items()}
    if label.cost is not None:
        shown.cost = label.cost
    if label.values:
        shown.values = label.values
    return shown
