"""The timeline of a long match, and its replay as one file."""

import time
from statistics import median

from benchmarks import rig
from benchmarks.growth import LONG_GAMES
from tests.support.people import Person


def _get(reader: Person, match_id: str, part: str) -> tuple[float, int]:
    """Seconds, and bytes."""
    started = time.perf_counter()
    answer = reader.request("GET", f"/matches/{match_id}/{part}", timeout=300).raise_for_status()
    return time.perf_counter() - started, len(answer.content)


def timeline(events: int = 10_000) -> None:
    columns = "Stack", "Game", "Events", "Timeline, median", "File", "Time to make it"
    rig.table("Studying a long match", *columns)
    for stack in rig.STACKS:
        with rig.installation(stack) as site:
            matches = {game: rig.inside(site, "long", game, events) for game in LONG_GAMES}
            matches["faraway"] = rig.inside(site, "long", "faraway", 150)
            reader = site.start().anonymous
            for game, match_id in matches.items():
                seconds = median(_get(reader, match_id, "timeline")[0] for _ in range(15))
                making, size = _get(reader, match_id, "replay")
                length = reader.match(match_id)["seq"]
                figures = f"{1000 * seconds:.0f} ms", f"{size / 1e6:.2f} MB", f"{making:.1f} s"
                rig.row(stack, game, f"{length:,}", *figures)
