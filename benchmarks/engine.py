"""The rules and the fold on one core, and how soon a server answers."""

import json
import os
import shlex
import subprocess
import time
from statistics import median

from benchmarks import rig
from benchmarks.throughput import GAMES
from games.kit import registry
from games.kit.simulation import simulate


def _catanatron() -> int | None:
    """`ENGINES` is a command that prints JSON lines, one of them catanatron's `actions_per_s`."""
    command = shlex.split(os.environ.get("ENGINES", ""))
    lines = subprocess.check_output(command, text=True).splitlines() if command else []
    return next((json.loads(line)["actions_per_s"] for line in lines if "catanatron" in line), None)


def rules() -> None:
    rig.table("Random play with no database", "Game, four seats", "Actions a second", "Ratio")
    theirs = _catanatron()
    rig.row("catanatron", f"{theirs:,}" if theirs else "not at hand", "1")
    for slug in GAMES:
        game, started, actions, seed = registry.find(slug), time.perf_counter(), 0, 0
        while (elapsed := time.perf_counter() - started) < 4:
            actions += simulate(game, matches=10, seats=4, seed=seed, players="random").actions
            seed += 1
        rate = actions / elapsed
        rig.row(slug, f"{rate:,.0f}", f"{rate / theirs:.1f}×" if theirs else "")


def replay() -> None:
    rig.table("Replay from the database", "Match", "Stack", "Events a second", "`?at=` its end")
    for stack in rig.STACKS:
        with rig.installation(stack) as site:
            lengths = {"faraway": 150, "american-dictator": 10_000, "globalliance": 10_000}
            matches = {game: rig.inside(site, "long", game, n) for game, n in lengths.items()}
            rates = {game: int(rig.inside(site, "fold", matches[game])) for game in matches}
            anyone = site.start().anonymous
            for game, match_id in matches.items():
                last = anyone.match(match_id)["seq"]
                answers = [anyone.get(f"/matches/{match_id}", at=last - n) for n in range(1, 21)]
                took = median(a.raise_for_status().elapsed.total_seconds() for a in answers)
                name = f"{game}, {last:,} events"
                rig.row(name, stack, f"{rates[game]:,}", f"{1000 * took:.0f} ms")


def startup() -> None:
    rig.table("From `turnlog serve` to its first answer", "Stack", "First start", "Later starts")
    for stack in rig.STACKS:
        with rig.installation(stack) as site:
            took = []
            for _ in range(4):
                started = time.perf_counter()
                server = site.add_server()
                took.append(time.perf_counter() - started)
                server.stop()
            rig.row(stack, f"{took[0]:.1f} s", f"{median(took[1:]):.1f} s")
