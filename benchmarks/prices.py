"""How long it takes to show a prompt with its prices. Run alone: `python -m benchmarks.prices`."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import Any

import msgspec

from api.matches.prompts import choices_shown
from games.kit import Game, Table, Voice, registry
from games.kit.table import bot_action

MATCHES = 6
TRIES = 5
SLOWEST_KINDS = 3


def _positions(game: Game[Any]) -> Iterator[tuple[Table[Any], int, str]]:
    """Every prompt of some matches between bots, with few and many seats, and `quick_turns`."""
    for seed in range(MATCHES):
        quick = seed % 2 and "quick_turns" in game.options_type.__struct_fields__
        seats = (game.min_seats, 4, game.max_seats)[seed % 3]
        table = Table(game, seats, options={"quick_turns": True} if quick else {}, seed=seed)
        rng = random.Random(seed)
        while prompts := game.prompts(table.state):
            seat = min(prompts)
            yield table, seat, prompts[seat].kind
            table.act(seat, bot_action(game, table.edition, table.state, seat, rng))


def _milliseconds(table: Table[Any], seat: int, voice: Voice) -> float:
    """The question, and each choice with its words and prices, as JSON."""
    started = time.thread_time()
    text = table.game.ask(table.state, seat, voice)
    msgspec.json.encode([text, choices_shown(table.game, table.edition, table.state, seat, voice)])
    return 1000 * (time.thread_time() - started)


def prices() -> None:
    print("\nShowing a prompt with its prices, in French.")
    print(f"Each prompt counts with the least CPU time of {TRIES} tries.\n")
    print("| Game | Rules | Prompt | Prompts | Median | Slowest |\n|---|---|---|---|---|---|")
    voice = Voice("fr")
    for slug in registry.slugs():
        for game in registry.versions(registry.find(slug)):
            if game.pricing is None:
                continue
            by_kind = defaultdict(list)
            for table, seat, kind in _positions(game):
                by_kind[kind].append(min(_milliseconds(table, seat, voice) for _ in range(TRIES)))
            for kind in sorted(by_kind, key=lambda kind: -max(by_kind[kind]))[:SLOWEST_KINDS]:
                took = by_kind[kind]
                print(
                    f"| {slug} | {game.rules_version} | `{kind}` | {len(took):,} "
                    f"| {median(took):.2f} ms | {max(took):.2f} ms |"
                )


if __name__ == "__main__":
    prices()
