"""`turnlog arena`."""

import functools
import inspect
import os
import pkgutil
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, redirect_stdout
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from config.management import cores, game_options
from config.management.terminal import TurnlogCommand, positive, progress
from games.kit.arena import Arena, Entrant, Outcome, Score
from games.kit.move_time import limited

_ARGUMENTS = "edition", "view", "seat", "choices", "rng"
_A_DAY = 86_400


class Command(TurnlogCommand):
    help = "Have bots, yours too, play against each other, and print how often each wins."

    def add_arguments(self, parser: CommandParser) -> None:
        game_options.add(parser)
        parser.add_argument(
            "--bot",
            dest="bots",
            action="append",
            required=True,
            metavar="BOT",
            help="builtin, random or module:function; once for each seat",
        )
        parser.add_argument(
            "--move-seconds",
            type=positive,
            default=60,
            metavar="N",
            help="a function that takes longer over a move loses that match; default: %(default)s",
        )
        cores.add_jobs(parser)

    def handle(self, *, bots: list[str], matches: int, **given: Any) -> None:
        with game_options.read(given) as (game, edition, options):
            if not max(2, game.min_seats) <= len(bots) <= game.max_seats:
                raise CommandError(
                    f"give --bot once for each seat: {game.name} takes {max(2, game.min_seats)} to "
                    f"{game.max_seats}, not {len(bots)}"
                )
            entrants = [_entrant(name, min(given["move_seconds"], _A_DAY)) for name in bots]
            arena = Arena(game, entrants, options, edition, given["seed"])
            arena.table()  # Bad options are refused here, once.
        played = cores.in_order(functools.partial(_play, arena), range(matches), given["jobs"])
        with closing(played):
            scores, unfinished = arena.scores(progress(played, "Playing", matches))
        for score in scores:
            if first := score.first_forfeit:
                print(
                    f"{score.name} forfeited {score.forfeits:,} of {matches:,} matches. The first "
                    f"was match {first.match}, in seat {first.seat}:\n{first.traceback}",
                    file=sys.stderr,
                )
        if given["json"]:
            about = {"game": game.slug, "rules_version": game.rules_version, "seed": arena.seed}
            report = about | {"matches": matches, "unfinished": unfinished, "bots": scores}
            print(msgspec.json.encode(report).decode())
        else:
            title = f"{game.name}, rules {game.rules_version}: {matches:,} matches"
            print(title, *_lines(scores, unfinished), sep="\n")


def _play(arena: Arena, number: int) -> Outcome:
    """Play one match in a worker, with `random` seeded. What a bot prints goes to stderr."""
    random.seed(f"{arena.seed} {number}")
    with redirect_stdout(sys.stderr):
        return arena.play(number)


def _entrant(name: str, seconds: int) -> Entrant:
    if name in ("builtin", "random"):
        return Entrant(name)
    if ":" not in name:
        raise CommandError(f"--bot takes builtin, random or module:function, not {name!r}")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    module, _, attribute = name.partition(":")
    module = module.removesuffix(".py").removeprefix("./").replace("/", ".")
    try:
        with redirect_stdout(sys.stderr):
            function = pkgutil.resolve_name(f"{module}:{attribute}")
    except (Exception, SystemExit) as error:
        cause = "".join(traceback.format_exception_only(error)).rstrip()
        raise CommandError(f"--bot {name} can't be loaded: {cause}") from error
    try:
        signature = inspect.signature(function)
        signature.bind(*_ARGUMENTS, **({"table": None} if "table" in signature.parameters else {}))
    except (TypeError, ValueError):
        raise CommandError(f"--bot {name} must be a function of {', '.join(_ARGUMENTS)}") from None
    return Entrant(name, limited(function, seconds))


def _lines(scores: list[Score], unfinished: int) -> Iterator[str]:
    width = max(len(score.name) for score in scores)
    yield f"{'Bot':<{width}}  {'Wins':>9}  {'Rate':>6}  95% interval"
    for score in scores:
        low, high = score.interval
        forfeits = f"  ({score.forfeits:,} forfeited)" if score.forfeits else ""
        yield (
            f"{score.name:<{width}}  {score.wins:>9,.1f}  {score.win_rate:>6.1%}  "
            f"{low:.1%} to {high:.1%}{forfeits}"
        )
    if unfinished:
        yield f"{unfinished:,} did not end, and have no winner."
