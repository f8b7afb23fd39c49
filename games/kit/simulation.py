"""Many matches played in memory, and what they show about a game."""

import random
from collections import Counter
from collections.abc import Callable, Container
from statistics import fmean, median
from typing import Any, Literal, get_args

import msgspec

from games.kit.edition import Edition
from games.kit.game import Game
from games.kit.prompts import random_action
from games.kit.table import Table, bot_action, play

Players = Literal["bots", "random", "bot-vs-random"]
PLAYERS: tuple[Players, ...] = get_args(Players)

MAX_ACTIONS = 200_000
"""A match that is still going after this many actions is counted as `UNFINISHED`."""
UNFINISHED = "unfinished"


class Lengths(msgspec.Struct, frozen=True):
    """Actions in a match."""

    shortest: int
    median: float
    mean: float
    longest: int


class Report(msgspec.Struct, frozen=True):
    """Seats that share first place share the win. An unfinished match has no winner."""

    game: str
    seats: int
    players: Players
    matches: int
    actions: int
    lengths: Lengths
    endings: dict[str, int]
    mean_score: float
    wins_by_seat: list[float]
    wins_by_turn_order: list[float] | None
    """From the first player to the last, if the game has a first player."""
    bot_win_share: float | None
    """From 0 to 1, in `bot-vs-random`, where the one bot moves on a seat with each match."""


def simulate(
    game: Game[Any],
    *,
    matches: int,
    seats: int,
    options: dict[str, Any] | None = None,
    seed: int = 0,
    players: Players = "bots",
    edition: Edition | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """The same arguments give the same report. `progress` is told how many matches are done.

    Raises `ValueError` (`BadDocument` for the options), naming the argument at fault.
    """
    _check_arguments(game, matches, seats, players)
    rng = random.Random(f"simulation {seed}")
    lengths: list[int] = []
    endings: Counter[str] = Counter()
    by_seat, by_order = [0.0] * seats, [0.0] * seats
    bot_wins, points, ordered = 0.0, 0, False
    for number in range(matches):
        lone_bot = number % seats
        bots = {"bots": range(seats), "random": (), "bot-vs-random": (lone_bot,)}[players]
        table = Table(game, seats, options, seed=rng.getrandbits(64), edition=edition)
        lengths.append(_play_out(table, bots, rng))
        ending = game.ending(table.state)
        endings[ending or UNFINISHED] += 1
        standings = game.score(table.state)
        points += sum(standing.score for standing in standings)
        winners = [standing.seat for standing in standings if ending and standing.rank == 1]
        order = game.turn_order(table.state)
        ordered = ordered or order is not None
        for seat in winners:
            share = 1 / len(winners)
            by_seat[seat] += share
            if order is not None and seat in order:
                by_order[order.index(seat)] += share
            if seat == lone_bot:
                bot_wins += share
        if progress:
            progress(number + 1)
    return Report(
        game=game.slug,
        seats=seats,
        players=players,
        matches=matches,
        actions=sum(lengths),
        lengths=Lengths(min(lengths), median(lengths), fmean(lengths), max(lengths)),
        endings=dict(endings.most_common()),
        mean_score=points / (matches * seats),
        wins_by_seat=by_seat,
        wins_by_turn_order=by_order if ordered else None,
        bot_win_share=bot_wins / matches if players == "bot-vs-random" else None,
    )


def _check_arguments(game: Game[Any], matches: int, seats: int, players: str) -> None:
    if matches < 1:
        raise ValueError(f"matches must be at least 1, not {matches}")
    if not game.min_seats <= seats <= game.max_seats:
        raise ValueError(
            f"{game.name} takes {game.min_seats} to {game.max_seats} seats, not {seats}"
        )
    if players not in PLAYERS:
        raise ValueError(f"players must be one of {', '.join(PLAYERS)}, not {players!r}")


def _play_out(table: Table[Any], bots: Container[int], rng: random.Random) -> int:
    """Play to the end, and count the actions. Of seats prompted together, any may be first."""
    game, state, dice = table.game, table.state, table.dice
    for actions in range(MAX_ACTIONS):
        waiting = list(game.prompts(state))
        if not waiting:
            return actions
        seat = waiting[int(rng.random() * len(waiting))] if len(waiting) > 1 else waiting[0]
        if seat in bots:
            action = bot_action(game, table.edition, state, seat, rng)
        else:
            action = random_action(game.choices(state, seat), rng)
        play(game, state, seat, action, dice)
    return MAX_ACTIONS
