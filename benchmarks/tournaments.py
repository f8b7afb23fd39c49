"""Seeded tournaments between bots and scripts, in memory. Run with `make tournaments`."""

import argparse
import importlib
import pkgutil
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from benchmarks import players
from games.kit import Action, Choice, Event, Game, Payment, Table
from games.kit.messages import type_of
from games.kit.simulation import MAX_ACTIONS
from games.kit.table import play

Player = Callable[[Any, Any, int, Sequence[Choice], random.Random], Action]
"""As `Game.bot`: given the edition, its view, its seat, its choices and a random generator."""


@dataclass
class Result:
    matches: int
    wins: float = 0.0
    """The challengers' together. Seats that share first place share the win."""
    endings: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    """Every seat's, by type."""
    reasons: Counter[str] = field(default_factory=Counter)
    """Every payment, by its reason."""

    def count_payments(self, events: Sequence[Event]) -> None:
        self.reasons.update(event.reason for event in events if isinstance(event, Payment))

    @property
    def share(self) -> float:
        return self.wins / self.matches

    @property
    def margin(self) -> float:
        """One standard error of `share`."""
        return sqrt(self.share * (1 - self.share) / self.matches)


@dataclass(frozen=True)
class Contest:
    """Challengers sit side by side, one seat further on in each match. `rival` has the rest."""

    name: str
    game: Game[Any]
    challengers: Sequence[Player]
    rival: Player
    options: dict[str, Any] = field(default_factory=dict)
    seats: int = 4

    def play(self, matches: int, seed: int = 0) -> Result:
        """The same seed gives each contest's nth match the same set-up and stream of dice."""
        result = Result(matches)
        for number in range(matches):
            rng = random.Random(f"tournament {seed} {number}")
            table = Table(self.game, self.seats, self.options, seed=rng.getrandbits(64))
            team = {(number + n) % self.seats: player for n, player in enumerate(self.challengers)}
            self._play_out(table, team, rng, result)
            winners = [s.seat for s in self.game.score(table.state) if s.rank == 1]
            result.wins += sum(seat in team for seat in winners) / len(winners)
        return result

    def _play_out(
        self, table: Table[Any], team: dict[int, Player], rng: random.Random, result: Result
    ) -> None:
        game, state = self.game, table.state
        result.count_payments(table.events)
        for _ in range(MAX_ACTIONS):
            if ending := game.ending(state):
                result.endings[ending] += 1
                return
            seat = min(game.prompts(state))
            view, choices = game.view(state, seat), game.choices(state, seat)
            action = team.get(seat, self.rival)(table.edition, view, seat, choices, rng)
            result.actions[type_of(action)] += 1
            result.count_payments(play(game, state, seat, action, table.dice))
        raise RuntimeError(f"a match of {self.name!r} has not ended after {MAX_ACTIONS} actions")


def main() -> None:
    games = [module.name for module in pkgutil.iter_modules(players.__path__) if module.ispkg]
    parser = argparse.ArgumentParser(prog="make tournaments ARGS=")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(games))
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--counts", action="store_true", help="also count actions and payments")
    given = parser.parse_args()
    if unknown := set(given.games) - set(games):
        parser.error(f"no players for {', '.join(sorted(unknown))}")
    if given.matches < 1:
        parser.error("--matches must be at least 1")
    for name in given.games or games:
        print(f"\n{name}: {given.matches:,} matches each, with one standard error\n")
        print("| Contest | Fair share | Won |\n|---|---|---|")
        for contest in importlib.import_module(f"{players.__name__}.{name}").CONTESTS:
            result = contest.play(given.matches, given.seed)
            fair = len(contest.challengers) / contest.seats
            won = f"{result.share:.1%} ± {100 * result.margin:.1f}"
            print(f"| {contest.name} | {fair:.0%} | {won} |", flush=True)
            if given.counts:
                for counts in result.endings, result.actions, result.reasons:
                    print("   ", ", ".join(f"{key} {n:,}" for key, n in counts.most_common()))


if __name__ == "__main__":
    main()
