"""`turnlog simulate`."""

import time
from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management import CommandParser

from config.management import game_options
from config.management.terminal import TurnlogCommand, positive, progress
from games.kit import Game
from games.kit.simulation import PLAYERS, Report, simulate


class Command(TurnlogCommand):
    help = "Have bots play a game, with no database, and print what the matches show."

    def add_arguments(self, parser: CommandParser) -> None:
        game_options.add(parser)
        parser.add_argument("--seats", type=positive, help="default: 4, if the game allows")
        parser.add_argument("--players", choices=PLAYERS, default="bots")

    def handle(self, *, matches: int, seats: int | None, **given: Any) -> None:
        with game_options.read(given) as (game, edition, options):
            bar = iter(progress(range(matches), "Playing", matches))
            started = time.perf_counter()
            report = simulate(
                game,
                matches=matches,
                seats=seats or min(max(4, game.min_seats), game.max_seats),
                options=options,
                seed=given["seed"],
                players=given["players"],
                edition=edition,
                progress=lambda _: next(bar),
            )
        rate = round(report.actions / (time.perf_counter() - started))
        next(bar, None)
        if given["json"]:
            document = msgspec.to_builtins(report)
            document |= {"rules_version": game.rules_version, "actions_per_second": rate}
            self.stdout.write(msgspec.json.encode(document).decode())
        else:
            self.stdout.write("\n".join(_lines(game, report, rate)))


def _lines(game: Game[Any], report: Report, rate: int) -> Iterator[str]:
    def shares(counts: dict[Any, float] | dict[str, int]) -> str:
        return ", ".join(f"{key}: {count / report.matches:.1%}" for key, count in counts.items())

    lengths = report.lengths
    name = game.name if game.rules_version == 1 else f"{game.name}, rules {game.rules_version}"
    yield f"{name}: {report.matches} matches, {report.seats} seats, {report.players}"
    yield (
        f"Length in actions   mean {lengths.mean:.0f}, median {lengths.median:.0f}, "
        f"from {lengths.shortest} to {lengths.longest}"
    )
    yield f"Endings             {shares(report.endings)}"
    yield f"Mean score          {report.mean_score:,.1f}"
    yield f"Wins by seat        {shares(dict(enumerate(report.wins_by_seat)))}"
    order = report.wins_by_turn_order
    yield f"Wins by turn order  {shares(dict(enumerate(order, 1))) if order else 'no first player'}"
    if report.bot_win_share is not None:
        yield f"The bot wins        {report.bot_win_share:.1%}"
    yield f"Actions per second  {rate:,}"
