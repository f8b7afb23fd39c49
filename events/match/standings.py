"""The final standings: the game's score, then the seats that are out, then those that resigned."""

from collections.abc import Sequence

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
    out = match.game.elimination_order(match.table) if match.game.ranks_by_elimination else ()
    ranks = ranked([_precedence(match, out, standing) for standing in scored])
    standings = [
        msgspec.structs.replace(standing, rank=rank)
        for standing, rank in zip(scored, ranks, strict=True)
    ]
    # Sheets become plain values, as they will be when they are read back from the log.
    batch.record(MatchScored(msgspec.json.decode(canonical(standings), type=list[Standing])))


def _precedence(match: Match, out: Sequence[int], standing: Standing) -> tuple[int, int]:
    if standing.seat in match.resigned:
        return 0, match.resigned.index(standing.seat)
    if standing.seat in out:
        return 1, out.index(standing.seat)
    return 2, 0 if match.ending == RESIGNATION else -standing.rank
