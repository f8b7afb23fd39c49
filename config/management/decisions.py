"""An export's decisions, each with what its seat saw: the rows of `turnlog dataset`."""

import msgspec

from api.http.codec import encode
from api.matches.prompts import choices_shown
from events.match.narration import voice_of
from events.match.records import ActionTaken, ActionUndone
from events.proof.exports import Export
from events.proof.replaying import Replay, errors_at
from games.kit import BadDocument, Json


class Decision(msgspec.Struct, kw_only=True):
    match: str
    game: str
    seq: int
    seat: int
    by: str
    undone: bool = False
    view: msgspec.Raw
    choices: msgspec.Raw
    action: Json
    rank: int | None = None
    score: int | None = None


def decisions(export: Export) -> list[Decision]:
    """An export's decisions. Raises `BadDocument` if it can't be replayed, or is not over."""
    replay = Replay(export)
    found: dict[int, Decision] = {}
    match, game = replay.match, replay.match.game
    deciders = [*map(_decider, export.events), None]
    seen = None
    for entry in replay.entries(len(export.events)):
        with errors_at(entry.seq):
            match entry.data:
                case ActionTaken(seat=seat, by=by, action=action):
                    if seen is None:
                        raise BadDocument("no action can come here")
                    view, choices = seen
                    found[entry.seq] = Decision(
                        match=match.id,
                        game=game.slug,
                        seq=entry.seq,
                        seat=seat,
                        by=by,
                        view=view,
                        choices=choices,
                        action=action,
                    )
                case ActionUndone(seq=seq):
                    found[seq].undone = True
        seen = None
        if (next_seat := deciders[entry.seq]) is not None:
            with errors_at(entry.seq + 1):
                if next_seat not in game.prompts(match.table):
                    raise BadDocument(f"seat {next_seat} had nothing to decide")
                voice = voice_of(match, "en", replay.names())
                shown = choices_shown(game, match.edition, match.table, next_seat, voice)
                # Encoded now: a view may share lists with the state, which moves on.
                seen = (
                    msgspec.Raw(encode(game.view(match.table, next_seat))),
                    msgspec.Raw(encode(shown)),
                )
    if not match.over:
        raise BadDocument("the log is cut off before the match is over")
    standings = {each.seat: each for each in match.standings or () if match.status == "finished"}
    for decision in found.values():
        if standing := standings.get(decision.seat):
            decision.rank, decision.score = standing.rank, standing.score
    return list(found.values())


def _decider(event: Json) -> int | None:
    """The seat of an unchecked event that is an action."""
    match event:
        case {"type": "action", "data": {"seat": int(seat)}}:
            return seat
    return None
