"""Bots that play against each other in memory, and what their matches show."""

import copy
import inspect
import math
import random
import traceback
from collections.abc import Callable, Iterable, Sequence
from statistics import NormalDist
from typing import Any, Union

import msgspec

from games.kit import move_time
from games.kit.edition import Edition
from games.kit.game import Game
from games.kit.messages import Action
from games.kit.prompts import action_of, admits, random_action
from games.kit.simulation import MAX_ACTIONS
from games.kit.snapshots import freeze, thaw
from games.kit.table import Table, bot_action, play

_Z = NormalDist().inv_cdf(0.975)

Move = Callable[[Table[Any], int], Action]
"""Gives a legal action for a prompted seat, or raises."""


class Entrant(msgspec.Struct, frozen=True):
    name: str
    function: Callable[..., Any] | None = None
    """With the arguments of `Game.bot`. None for `builtin` and `random`."""


class Forfeit(msgspec.Struct, frozen=True):
    match: int
    seat: int
    traceback: str


class Outcome(msgspec.Struct, frozen=True):
    """One match, by each entrant's index. An unfinished match has no winner."""

    winners: list[int]
    forfeits: dict[int, Forfeit]


class Score(msgspec.Struct):
    """An entrant's results. Those who share first place share the win."""

    name: str
    wins: float = 0
    win_rate: float = 0
    interval: tuple[float, float] = (0, 1)
    """Wilson's, at 95%."""
    forfeits: int = 0
    first_forfeit: Forfeit | None = None


class Arena(msgspec.Struct, frozen=True):
    """A game, and an entrant for each seat."""

    game: Game[Any]
    entrants: Sequence[Entrant]
    options: dict[str, Any] | None = None
    edition: Edition | None = None
    seed: int = 0

    def table(self, seed: int = 0) -> Table[Any]:
        return Table(self.game, len(self.entrants), self.options, seed=seed, edition=self.edition)

    def play(self, number: int) -> Outcome:
        """Match `number`, which depends on no other. Each entrant moves on a seat with each match.

        One that fails can't win, and its seat then plays at random for as long as two are left.
        """
        game, count = self.game, len(self.entrants)
        rng = random.Random(f"arena {self.seed} {number}")
        table = self.table(rng.getrandbits(64))
        seated = [(seat - number) % count for seat in range(count)]
        moves = {
            seat: _mover(self.entrants[index], table, random.Random(rng.getrandbits(64)))
            for seat, index in enumerate(seated)
        }
        forfeits: dict[int, Forfeit] = {}
        for _ in range(MAX_ACTIONS):
            waiting = list(game.prompts(table.state))
            if not waiting or len(moves) == 1:
                ranks = {s.seat: s.rank for s in game.score(table.state) if s.seat in moves}
                best = min(ranks.values())
                return Outcome([seated[seat] for seat in ranks if ranks[seat] == best], forfeits)
            seat = rng.choice(waiting)
            if seat not in moves:
                action = random_action(game.choices(table.state, seat), rng)
            else:
                try:
                    action = moves[seat](table, seat)
                except KeyboardInterrupt:
                    raise
                except BaseException as error:  # Also `sys.exit`.
                    forfeits[seated[seat]] = Forfeit(number, seat, _traceback(error))
                    del moves[seat]
                    continue
            play(game, table.state, seat, action, table.dice)
        return Outcome([], forfeits)

    def scores(self, outcomes: Iterable[Outcome]) -> tuple[list[Score], int]:
        """Each entrant's score, and how many matches were unfinished."""
        scores = [Score(entrant.name) for entrant in self.entrants]
        matches = unfinished = 0
        for outcome in outcomes:
            matches += 1
            unfinished += not outcome.winners
            for index in outcome.winners:
                scores[index].wins += 1 / len(outcome.winners)
            for index, forfeit in outcome.forfeits.items():
                scores[index].forfeits += 1
                scores[index].first_forfeit = scores[index].first_forfeit or forfeit
        for score in scores:
            score.win_rate = score.wins / matches
            score.interval = wilson(score.win_rate, matches)
        return scores, unfinished


def wilson(rate: float, matches: int) -> tuple[float, float]:
    """The 95% interval of a rate of wins. Shared wins vary less, so it errs on the wide side."""
    extra = _Z**2 / matches
    centre = (rate + extra / 2) / (1 + extra)
    half = math.sqrt(extra * (rate * (1 - rate) + extra / 4)) / (1 + extra)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def _mover(entrant: Entrant, table: Table[Any], rng: random.Random) -> Move:
    game = table.game
    if entrant.function:
        return _OnCopies(entrant.function, table, rng)
    if entrant.name == "random":
        return lambda table, seat: random_action(game.choices(table.state, seat), rng)
    return lambda table, seat: _legal(
        table, seat, bot_action(game, table.edition, table.state, seat, rng)
    )


class _OnCopies:
    """Someone's function, for one match. It is given nothing that the match or a rival uses."""

    def __init__(self, function: Callable[..., Any], table: Table[Any], rng: random.Random) -> None:
        self._function, self._rng = function, rng
        self._edition = table.game.read_edition(copy.deepcopy(table.edition.document))
        self._wants_table = "table" in inspect.signature(function).parameters
        self._disguises = random.Random(rng.getrandbits(64))

    def __call__(self, table: Table[Any], seat: int) -> Action:
        game, more = table.game, {}
        state = thaw(freeze(table.state), game.state_type, self._edition)
        view, choices = game.view(state, seat), copy.deepcopy(list(game.choices(state, seat)))
        if self._wants_table:
            more["table"] = self._as_seen(table, seat)
        answer = self._function(self._edition, view, seat, choices, self._rng, **more)
        return _legal(table, seat, answer)

    def _as_seen(self, table: Table[Any], seat: int) -> Table[Any]:
        """A table that the seat can't tell from the real one, with other dice and no past."""
        seen = copy.copy(table)
        seen.edition, seen.events = self._edition, []
        seen = seen.clone(seed=self._disguises.getrandbits(64))
        table.game.disguise(seen.state, seat, self._disguises)
        return seen


def _legal(table: Table[Any], seat: int, answer: Any) -> Action:
    """The answer as the API would read it, so that `True` or `1.0` can't pass for 1."""
    game = table.game
    try:
        shape: Any = Union[tuple(game.actions)]  # noqa: UP007
        action: Action = msgspec.json.decode(msgspec.json.encode(action_of(answer)), type=shape)
    except (TypeError, msgspec.MsgspecError) as error:
        raise ValueError(f"it gave {answer!r:.200}, which is no action: {error}") from None
    if not admits(game.choices(table.state, seat), action):
        why = game.explain(table.state, seat, action)
        raise ValueError(f"it played {action!r:.200}, which is illegal: {why}")
    return action


def _traceback(error: BaseException) -> str:
    """Without the arena's own frames."""
    report = traceback.TracebackException.from_exception(error)
    own = __file__, move_time.__file__
    report.stack[:] = [frame for frame in report.stack if frame.filename not in own]
    return "".join(report.format())
