"""What it costs to fork a long match, and then to read the fork."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

from benchmarks import rig
from benchmarks.growth import LONG_GAMES
from tests.support.people import ok


def forks(events: int = 10_000, times: int = 20, stacks: tuple[str, ...] = rig.STACKS) -> None:
    """Each fork is at another action, so none finds its position already worked out."""
    columns = "Stack", "Game", "Fork, median", "Fork, slowest", "Its first `?at=`, median"
    rig.table(f"A fork at the end of a match of {events:,} events", *columns)
    for stack in stacks:
        with rig.installation(stack) as site:
            player = site.start().player()
            for game in LONG_GAMES:
                parent = rig.inside(site, "long", game, events)
                late = player.events(parent, after=max(0, events - 500))
                actions = [event["seq"] for event in late if event["type"] == "action"]
                forking, reading = [], []
                for at in actions[-times:]:
                    ask = partial(player.post, f"/matches/{parent}/forks", at=at, bots=0)
                    seconds, made = _timed(ask)
                    forking.append(seconds)
                    reading.append(_timed(partial(player.get, f"/matches/{made['id']}", at=1))[0])
                figures = median(forking), max(forking), median(reading)
                rig.row(stack, game, *(f"{1000 * seconds:.0f} ms" for seconds in figures))


def _timed(request: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    answer = request()
    return time.perf_counter() - started, ok(answer)
