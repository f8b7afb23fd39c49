"""That costs don't grow with a match's length or the number of matches, or grow no faster."""

import subprocess
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from statistics import median

import msgspec
import uvloop

from benchmarks import rig
from benchmarks.load import Group
from tests.support.site import Site

Timed = Callable[[], Awaitable[float]]

LONG_GAMES = {
    "american-dictator": {"long_game": True, "max_rounds": 2000},
    "globalliance": {"endings": [], "max_rounds": 1000},
}


async def _compare(name: str, small: Timed, large: Timed, times: int) -> None:
    """In turn, so that whatever else the machine does falls on both alike."""
    pairs = [(await small(), await large()) for _ in range(times)]
    first, second = (1000 * median(side) for side in zip(*pairs, strict=True))
    rig.row(name, f"{first:.2f} ms", f"{second:.2f} ms", f"{second / first:.2f}×")


def length() -> None:
    _late_in_a_match("An action late in a match", Group.move, 100, {})


def undo() -> None:
    _late_in_a_match("An undo late in a match", Group.undo, 60, {"undo": True})


def _late_in_a_match(
    title: str, step: Callable[[Group], Awaitable[float]], times: int, more: dict[str, object]
) -> None:
    """Time a step that takes about a hundred moves to repeat this many times, early and late."""

    async def at_move(port: int, terms: dict[str, object], moves: int) -> Group:
        group = await Group.sign_up(port)
        while True:
            await group.sit_down(terms)
            while group.match.waiting_on and group.acknowledged[group.match.id] < moves:
                await group.move()
            if len(group.match.waiting_on):
                return group
            await group.get_up()

    async def measure(port: int, game: str) -> None:
        terms = {"game": game, "options": LONG_GAMES[game], "turn_seconds": 3600} | more
        while True:
            late, early = await at_move(port, terms, 1950), await at_move(port, terms, 50)
            try:
                return await _compare(game, partial(step, early), partial(step, late), times)
            except IndexError:
                continue  # It ended within those hundred moves.

    rig.table(title, "Median", "Moves 51–150", "Moves 1,951–2,050", "Ratio")
    with rig.installation() as site:
        port = site.start().port
        for game in LONG_GAMES:
            uvloop.run(measure(port, game))


def archive() -> None:
    async def regulars(site: Site, count: int) -> Group:
        group = await Group.sign_up(site.start().port)
        me = msgspec.json.decode(await group.connection.request("GET", "/me", group.tokens[0]))
        rig.inside(site, "archive", count, me["id"])
        rig.query(site, "VACUUM ANALYZE")
        rig.query(site, "CHECKPOINT")
        return group

    async def act(group: Group) -> float:
        if not group.match.waiting_on:
            await group.get_up()
            await group.sit_down({"game": "faraway"})
        return await group.move()

    async def get(path: str, group: Group) -> float:
        started = time.perf_counter()
        await group.connection.request("GET", path, group.tokens[0])
        return time.perf_counter() - started

    async def measure(small: Site, large: Site) -> None:
        groups = await regulars(small, 1000), await regulars(large, 100_000)
        for group in groups:  # The server has closed what stood idle meanwhile.
            group.connection = await type(group.connection).open(group.port)
            await group.sit_down({"game": "faraway"})
        await _compare("An action", *(partial(act, group) for group in groups), 1000)
        for name, path in {
            "The lobby": "/matches",
            "The lobby, by game and status": "/matches?game=faraway&status=playing",
            "A player's matches": "/matches?mine=true",
            "Tables to join": "/matches?joinable=true",
            "Invitations": "/matches?invited=true",
            "A host's matches": "/matches?hosted=true",
            "The inbox": "/matches?my_turn=true",
        }.items():
            await _compare(name, *(partial(get, path, group) for group in groups), 200)

    rig.table("Many stored matches", "Median", "1,000", "100,000", "Ratio")
    with ExitStack() as stack:
        uvloop.run(measure(*(stack.enter_context(rig.installation()) for _ in range(2))))


def maintenance() -> None:
    def run(site: Site, *arguments: str) -> tuple[float, float]:
        """Seconds, and peak MiB by GNU time: a direct child would inherit this process's peak."""
        command = ["time", "--format=%e %M", *site.program, *arguments]
        ran = subprocess.run(command, env=site.env, capture_output=True, check=True)
        seconds, kib = ran.stderr.splitlines()[-1].split()
        return float(seconds), int(kib) / 1024

    def measure(scale: int) -> dict[str, tuple[float, float]]:
        with rig.installation() as site:
            rig.inside(site, "whole", 200 * scale)
            found = {
                f"`{command}`, 200 and 2,000 matches": run(site, *command.split())
                for command in ("rebuild", "rebuild --check", "verify --all")
            }
            export = site.folder / "export.json"
            match_id = rig.inside(site, "long", "globalliance", 6000 * scale)
            export.write_text(site.run("export", match_id).stdout)
            return found | {
                "`verify FILE`, 6,000 and 60,000 events": run(site, "verify", str(export))
            }

    rig.table("Ten times the size", "Command", "Small", "Large", "Time ratio")
    small, large = measure(1), measure(10)
    for name in small:
        shown = (f"{seconds:.1f} s, {mib:.0f} MiB" for seconds, mib in (small[name], large[name]))
        rig.row(name, *shown, f"{large[name][0] / small[name][0]:.1f}×")
