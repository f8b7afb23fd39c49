"""A game played in memory, with no log, clock or players: for simulations and tests."""

import copy
import random
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

import msgspec

from games.kit.dice import Dice, LoadedDice, QuickDice
from games.kit.edition import Edition, convert
from games.kit.game import Game, S
from games.kit.messages import Action, Event
from games.kit.prices import ChoicePrice, price_choices
from games.kit.prompts import Illegal, admits
from games.kit.registry import default_edition
from games.kit.snapshots import freeze, thaw
from games.kit.words import Catalog

_ = Catalog(__file__)

E = TypeVar("E", bound=Event)

NOT_YOUR_TURN = _("You have nothing to decide now.")


def run(state: Any, events: Iterator[Event]) -> list[Event]:
    """Apply each event as it is yielded."""
    applied = []
    for event in events:
        event.apply(state)
        applied.append(event)
    return applied


def play(game: Game[S], state: S, seat: int, action: Action, dice: Dice) -> list[Event]:
    """Judge a prompted seat's action and apply what follows. A refusal changes nothing."""
    if not admits(game.choices(state, seat), action):
        raise game.explain(state, seat, action)
    return run(state, game.decide(state, seat, action, dice))


def bot_action(game: Game[S], edition: Edition, state: S, seat: int, rng: random.Random) -> Action:
    """Ask the game's bot, showing it only its seat's view and choices."""
    return game.bot(edition, game.view(state, seat), seat, game.choices(state, seat), rng)


class Table(Generic[S]):
    """A game that is set up and ready for its first action."""

    def __init__(
        self,
        game: Game[S],
        seats: int,
        options: dict[str, Any] | None = None,
        *,
        seed: int = 0,
        edition: Edition | None = None,
        turn_seconds: int | None = None,
    ) -> None:
        self.game = game
        self.seats = seats
        self.edition = edition or default_edition(game)
        self.options: msgspec.Struct = game.complete_options(
            convert(options or {}, game.options_type), seats, turn_seconds
        )
        self.dice: Dice = QuickDice(seed)
        self.state = game.initial(self.edition, self.options, seats)
        self.events = run(self.state, game.setup(self.state, self.dice))

    def act(self, seat: int, action: Action, dice: Iterable[Any] | None = None) -> list[Event]:
        """Play an action. `dice` loads the faces that its rolls will show, and all must be used."""
        if seat not in self.game.prompts(self.state):
            raise Illegal(None, NOT_YOUR_TURN)
        loaded = None if dice is None else LoadedDice(dice)
        events = play(self.game, self.state, seat, action, loaded or self.dice)
        self.events += events
        if loaded and loaded.faces:
            raise LookupError(f"the loaded faces {list(loaded.faces)} were never rolled")
        return events

    def time_out(self, seat: int, dice: Iterable[Any] | None = None) -> list[Event]:
        return self.act(seat, self.game.default(self.state, seat, self.dice), dice)

    def prices(self, seat: int) -> list[ChoicePrice]:
        """What each of a prompted seat's choices would do to its cash, in their order."""
        choices = self.game.choices(self.state, seat)
        return price_choices(self.game, self.edition, self.state, seat, choices)

    def last(self, shape: type[E]) -> E:
        """The latest event of this type."""
        return next(event for event in reversed(self.events) if isinstance(event, shape))

    def clone(self, seed: int | None = None) -> "Table[S]":
        """An independent copy, for search. Its dice roll what these will, unless given a `seed`."""
        other = copy.copy(self)
        other.state, other.events = self.copy_state(), self.events.copy()
        other.dice = copy.copy(self.dice) if seed is None else QuickDice(seed)
        return other

    def copy_state(self) -> S:
        return thaw(freeze(self.state), self.game.state_type, self.edition)
