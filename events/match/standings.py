"""The final standings: the game's score, with seats that resigned ranked last."""

import msgspec

from events.match.batch import Batch
from events.match.records import MatchScored
from events.match.refusal import require_status
from events.match.state import Match
from games.kit import Standing, ranked
from games.kit.documents import canonical

RESIGNATION = "resignation"
LENGTH_LIMIT = "length_limit"


def score(batch: Batch) -> None:
    match = batch.match
    require_status(match, "scoring")
    scored = match.game.score(match.table)
    ranks = ranked([_precedence(match, standing) for standing in scored])
    standings = [
        msgspec.structs.replace(standing, rank=rank)
        for standing, rank in zip(scored, ranks, strict=True)
    ]
    # Sheets become plain values, as they will be when they are read back from the log.
    batch.record(MatchScored(msgspec.json.decode(canonical(standings), type=list[Standing])))


def _precedence(match: Match, standing: Standing) -> tuple[bool, int]:
    if standing.seat in match.resigned:
        return False, match.resigned.index(standing.seat)
    return True, 0 if match.ending == RESIGNATION else -standing.rank
