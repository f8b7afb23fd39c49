"""What all the viewers of a match are shown alike."""

from typing import Any

import msgspec
from msgspec import UNSET

from api.matches import shapes
from api.matches.prompts import deadline
from events.log import chain, times
from events.match.access import Listing
from events.match.narration import tell_ending
from events.match.sight import SeenEvent
from events.match.state import Match
from events.ratings import results
from games.kit import Catalog, SheetLine, Standing, Viewer, Voice

_ = Catalog(__file__)


class SharedRendering:
    """One moment in one language, worked out once for an action's answer and all its streams."""

    __slots__ = ("_listing", "_match", "_shown", "encoded", "events", "voice")

    def __init__(self, match: Match, listing: Listing, voice: Voice) -> None:
        self._match = match
        self._listing = listing
        self._shown: shapes.MatchShown | None = None
        self.voice = voice
        self.events: dict[Viewer, list[SeenEvent]] = {}
        """Those that led to it. A seat with no secret in them shares the spectators'."""
        self.encoded: dict[tuple[Viewer, str | None], bytes] = {}
        """The Match as JSON, by viewer and by the invite that they are shown."""

    def summary(self, viewer: Viewer, invite: str | None) -> shapes.MatchSummary:
        you = viewer if viewer >= 0 else None
        return shapes.MatchSummary(**self._common(), you=you, invite=invite or UNSET)

    def shown(
        self,
        viewer: Viewer,
        invite: str | None,
        prompt: shapes.PromptShown | None,
        can_undo: int | None,
    ) -> shapes.MatchShown:
        match = self._match
        if self._shown is None:
            shown = shapes.MatchShown(
                **self._common(), you=None, prompt=None, can_undo=None, view=None
            )
            if result := shown.result:
                result.lines = [sheet_lines(match, s, self.voice) for s in result.standings]
            self._shown = shown
        return msgspec.structs.replace(
            self._shown,
            you=viewer if viewer >= 0 else None,
            invite=invite or UNSET,
            prompt=prompt,
            can_undo=can_undo,
            view=match.game.view(match.table, viewer),
        )

    def _common(self) -> dict[str, Any]:
        match, names = self._match, self.voice.names
        out = match.game.elimination_order(match.table)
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
            "bank_seconds": match.bank_seconds,
            "undo": match.undo is not None,
            "visibility": "private" if self._listing.invite else "public",
            "rated": results.counts(match, self._listing),
            "created_at": times.spell(match.created_at),
            "rematch": self._listing.rematch,
            **_table_fields(match, self._listing),
            "seats": [
                shapes.SeatShown(
                    number,
                    shapes.PlayerNamed.of(seat.player, names[number]) if seat.player else None,
                    seat.control,
                    self.voice.seat(number),
                    number in out,
                    match.bank_left(number) if match.banks else UNSET,
                )
                for number, seat in enumerate(match.seats)
            ],
            "waiting_on": [
                shapes.WaitingOn(
                    seat, owed.prompt.kind, deadline(match, owed), owed.prompt.optional
                )
                for seat, owed in waiting
            ],
            "result": _result(match, self.voice),
        }


def _table_fields(match: Match, listing: Listing) -> dict[str, Any]:
    """Who runs the table, where it comes from, who may sit at it, and until when."""
    fields: dict[str, Any] = {"host": listing.creator}
    if origin := match.forked_from:
        fields["forked_from"] = shapes.ForkedFrom(origin.match, origin.seq)
    if listing.queue:
        fields["quick_play"] = True
    if listing.reserved:
        admissions = sorted(listing.admissions.items())
        fields["reserved"] = [player for player, state in admissions if state == "invited"]
        fields["declined"] = [player for player, state in admissions if state == "declined"]
    if match.status == "open":
        fields["open_until"] = times.spell(match.closes_at)
        if listing.fills_with_bots:
            fields["bots_at"] = fields["open_until"]
    return fields


def sheet_lines(match: Match, standing: Standing, voice: Voice) -> list[SheetLine]:
    """Empty where an operator has amended the sheet into something else."""
    try:
        sheet = msgspec.convert(standing.sheet, match.game.sheet_type or Any)
        lines = match.game.tell_sheet(match.edition, sheet, voice)
    except (msgspec.ValidationError, LookupError):
        return []
    if match.amended and standing.score != match.game.score(match.table)[standing.seat].score:
        amended = voice.say(_("Score as amended by an operator"))
        lines = [*lines, SheetLine(amended, standing.score)]
    return lines


def _result(match: Match, voice: Voice) -> shapes.Result | None:
    if match.standings is None or match.ending is None:
        return None
    text = tell_ending(match.game, match.ending, voice)
    return shapes.Result(match.standings, match.ending, text, match.amended)
