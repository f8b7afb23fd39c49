"""`turnlog simulate`."""

import time
from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from api.http.codec import MAX_EDITION
from config.management.files import read_document
from config.management.terminal import TurnlogCommand, positive, progress
from games.kit import BadDocument, Edition, Game, registry
from games.kit.documents import read_json
from games.kit.edition import prepared
from games.kit.simulation import PLAYERS, Report, simulate


def rules_version(text: str) -> registry.RulesVersion:
    return "latest" if text == "latest" else positive(text)


class Command(TurnlogCommand):
    help = "Have bots play a game, with no database, and print what the matches show."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="GAME", help=", ".join(registry.slugs()))
        parser.add_argument("--matches", type=positive, default=100, help="default: %(default)s")
        parser.add_argument("--seats", type=positive, help="default: 4, if the game allows")
        parser.add_argument(
            "--rules-version",
            type=rules_version,
            metavar="N",
            help="a number, or latest; default: what a new match gets",
        )
        parser.add_argument("--players", choices=PLAYERS, default="bots")
        parser.add_argument("--options", default="{}", metavar="JSON", help="the match's options")
        parser.add_argument("--edition", metavar="FILE", help="default: the built-in one")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--json", action="store_true", help="print for a program")

    def handle(self, *, slug: str, matches: int, seats: int | None, **given: Any) -> None:
        try:
            game = registry.find(slug, given["rules_version"])
            edition = _edition(game, given["edition"])
            bar = iter(progress(range(matches), "Playing", matches))
            started = time.perf_counter()
            report = simulate(
                game,
                matches=matches,
                seats=seats or min(max(4, game.min_seats), game.max_seats),
                options=read_json(given["options"].encode(errors="replace")),
                seed=given["seed"],
                players=given["players"],
                edition=edition,
                progress=lambda _: next(bar),
            )
        except BadDocument as error:
            raise CommandError(f"--options: {error}") from None
        except (registry.UnknownGame, ValueError) as error:
            raise CommandError(str(error)) from None
        rate = round(report.actions / (time.perf_counter() - started))
        next(bar, None)
        if given["json"]:
            document = msgspec.to_builtins(report)
            document |= {"rules_version": game.rules_version, "actions_per_second": rate}
            self.stdout.write(msgspec.json.encode(document).decode())
        else:
            self.stdout.write("\n".join(_lines(game, report, rate)))


def _edition(game: Game[Any], name: str | None) -> Edition | None:
    try:
        return game.read_edition(prepared(read_document(name, MAX_EDITION))) if name else None
    except BadDocument as error:
        raise CommandError(f"{name}: {error}") from None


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
