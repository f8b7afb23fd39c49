"""One random match, with the laws checked as it goes."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any

from games.kit.dice import QuickDice
from games.kit.edition import Edition
from games.kit.game import Game, S
from games.kit.harness import legality, prices, probes, secrecy, showing, undoing
from games.kit.harness.record import Replica, check_declarations, loggable
from games.kit.harness.verdict import require, require_same
from games.kit.messages import Action, Event, type_of
from games.kit.prompts import random_action
from games.kit.table import Table, play
from games.kit.visibility import SPECTATOR

ALWAYS_CHECKED = 2
"""However low the thoroughness, this many prompts and events of each kind get every law."""


def check_match(
    game: Game[S],
    seats: int,
    options: dict[str, Any] | None = None,
    *,
    seed: int = 0,
    thoroughness: float = 1.0,
    timeouts: float = 0.15,
    bots: float = 0.15,
    edition: Edition | None = None,
    turn_seconds: int | None = None,
    max_actions: int = 50_000,
) -> Table[S]:
    """Play a match to its end and return its table, or raise `BrokenLaw`.

    `timeouts` and `bots` are the shares of actions left to the default and to the bot; the rest
    are random. The fold, snapshots, `game.check` and the default are checked at every action. The
    costly laws (choices, prices, refusals, secrecy, undo, views, score and texts) are checked at
    the share `thoroughness` of them, which does not change the match that a seed plays.
    """
    check_declarations(game)
    table = Table(game, seats, options, seed=seed, edition=edition, turn_seconds=turn_seconds)
    referee = _Referee(table, seed, thoroughness)
    rng = random.Random(f"players {seed}")
    played = 0
    try:
        again = game.complete_options(table.options, seats, turn_seconds)
        require_same(table.options, again, "completing the options twice changes them")
        referee.check_start()
        while prompts := game.prompts(table.state):
            require(played < max_actions, f"the match has not ended after {max_actions} actions")
            played += 1
            seat, luck = rng.choice(list(prompts)), rng.random()
            default = legality.default_action(table, seat, rng)
            if luck < timeouts:
                action = default
            elif luck < timeouts + bots:
                action = legality.bots_action(table, seat, rng)
            else:
                action = random_action(game.choices(table.state, seat), rng)
            referee.play(seat, action, dice_seed=rng.getrandbits(64))
        referee.check_end()
    except Exception as error:
        error.add_note(f"{game.slug}, {seats} seats, {table.options}, seed {seed}, action {played}")
        error.add_note(f"the last events: {table.events[-5:]}")
        raise
    return table


class _Referee:
    def __init__(self, table: Table[Any], seed: int, thoroughness: float) -> None:
        self.table = table
        self.game = table.game
        self.thoroughness = thoroughness
        self.rng = random.Random(f"referee {seed}")
        self.replica = Replica(table)
        self.met: Counter[tuple[str, ...]] = Counter()
        self.earlier: list[Action] = []
        self.out: list[int] = []

    def check_start(self) -> None:
        loggable(self.table.options)
        showing.check_views(self.game, self.replica.state, self.table.seats)
        showing.check_score(self.table, self.replica.state)
        self._follow(self.table.events)

    def play(self, seat: int, action: Action, dice_seed: int) -> None:
        table, game = self.table, self.game
        kind = game.prompts(table.state)[seat].kind
        replayed = None
        if self._is_due("prompt", kind, type_of(action)):
            self._check_prompt(seat, action)
            replayed = play(game, table.copy_state(), seat, action, QuickDice(dice_seed))
        table.dice = QuickDice(dice_seed)
        events = table.act(seat, action)
        if replayed is not None:
            require_same(events, replayed, "the same action and dice gave other events")
        self.earlier.append(action)
        self._follow(events)

    def check_end(self) -> None:
        table, game = self.table, self.game
        ending = game.ending(table.state)
        assert ending is not None
        for voice in showing.VOICES:
            showing.check_text(game.tell_ending(ending, voice), ending)
        showing.check_score(table, table.state)
        for seat in range(table.seats):
            legality.check_refused(table, seat, self.earlier[-1:])
        self.replica.check_in_step()
        self.replica.check_events_unchanged()

    def _is_due(self, *kind: str) -> bool:
        self.met[kind] += 1
        return self.met[kind] <= ALWAYS_CHECKED or self.rng.random() < self.thoroughness

    def _follow(self, events: Sequence[Event]) -> None:
        for event in events:
            stored = self.replica.fold(event)
            if self._is_due("event", type_of(event)):
                showing.check_views(self.game, self.replica.state, self.table.seats)
                showing.check_told(self.table, stored)
        legality.check_position(self.game, self.table.state)
        out = list(self.game.elimination_order(self.table.state))
        require(out[: len(self.out)] == self.out, "the order of elimination changed", self.out, out)
        self.out = out
        self.replica.check_in_step()

    def _check_prompt(self, seat: int, action: Action) -> None:
        table, game, rng = self.table, self.game, self.rng
        before = table.copy_state()
        prompts, choices = game.prompts(table.state), game.choices(table.state, seat)
        legality.check_templates(choices)
        legal = probes.legal_actions(choices, rng)
        for each in legal:
            legality.check_accepted(table, seat, each, dice_seed=rng.getrandbits(32))
        legality.bots_action(table, seat, rng)
        prices.check_prices(table, seat, [*legal, action], rng)

        wrong = probes.wrong_actions(game.actions, choices, self.earlier, rng)
        legality.check_refused(table, seat, wrong)
        rivals = [each for each in range(table.seats) if each != seat]
        if idle := [each for each in rivals if each not in prompts]:
            legality.check_refused(table, rng.choice(idle), [action])

        secrecy.check_disguise(table, seat, wrong, rng)
        for viewer in (SPECTATOR, *rivals):
            secrecy.check_disguise(table, viewer, (), rng)
        secrecy.check_secret_action(table, seat, action, legal, rng)
        undoing.check_undoable(table, seat, [action, rng.choice(legal)], rng)

        showing.check_prompt_words(game, table.state, seat)
        showing.check_score(table, table.state)
        require_same(before, table.state, "the state changed outside an event, on being read")
