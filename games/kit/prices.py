"""What each choice would do to a seat's cash, found by playing it on a copy of the state."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from games.kit.dice import Dice, QuickDice
from games.kit.edition import Edition
from games.kit.game import Game
from games.kit.messages import Action
from games.kit.pricing import Pricing
from games.kit.prompts import Choice, OneOf, Range, Template
from games.kit.snapshots import freeze, thaw


class Price(msgspec.Struct, frozen=True, gc=False):
    """The change in a seat's cash before anyone is next asked.

    It is `cash_change` plus `cash_per_unit` times the amount put up, where None adds nothing.
    Both are None if no such formula holds for every amount.
    """

    cash_change: int | None = None
    chance: bool = False
    """Dice or a secret may add to it."""
    cash_per_unit: int | None = None


class ChoicePrice(msgspec.Struct, frozen=True):
    price: Price = Price()
    """Of the choice's action as it is listed."""
    puts_up: str | None = None
    """The parameter that is a `Range`: the amount bid, staked, offered or borrowed."""
    values: dict[str, list[Price]] = {}
    """By parameter, in the order of its `OneOf`. If one bears on the price, it is here alone."""


def price_choices(
    game: Game[Any], edition: Edition, state: Any, seat: int, choices: Sequence[Choice]
) -> list[ChoicePrice]:
    """A price for each of a prompted seat's choices. All are blank in a game with no `pricing`."""
    if game.pricing is None:
        return [ChoicePrice()] * len(choices)
    pricer = _Pricer(game, game.pricing, edition, state, seat)
    return [pricer.of_choice(choice) for choice in choices]


class StandInDice(Dice):
    """Dice that have nothing to do with the match's, and that note when they are used."""

    __slots__ = ("_dice", "used")

    def __init__(self, dice: Dice | None = None) -> None:
        self._dice = dice
        self.used = False

    def below(self, bound: int) -> int:
        self.used = True
        self._dice = self._dice or QuickDice()  # Seeding takes longer than most actions.
        return self._dice.below(bound)


def play_until_chance(
    game: Game[Any], pricing: Pricing, state: Any, seat: int, action: Action
) -> bool:
    """Apply the events of an action that the seat can foresee. True if chance then has a part."""
    dice, reveals = StandInDice(), pricing.reveals
    for event in game.decide(state, seat, action, dice):
        if dice.used and type(event) in pricing.harmless:
            dice.used = False
        if dice.used or type(event) in reveals:
            return True
        event.apply(state)
    return dice.used


class _Pricer:
    def __init__(
        self, game: Game[Any], pricing: Pricing, edition: Edition, state: Any, seat: int
    ) -> None:
        self._game = game
        self._pricing = pricing
        self._edition = edition
        self._seat = seat
        self._frozen = freeze(state)
        self._state = self._full_copy()  # A game's faulty `quick_copy` can't reach the match.
        self._cash: int = state.ledger.cash[seat]
        self._owed = pricing.owed(state, seat)

    def of_choice(self, choice: Choice) -> ChoicePrice:
        if not isinstance(choice, Template):
            return ChoicePrice(self._of_action(choice))
        ranges = [(name, p) for name, p in choice.params.items() if isinstance(p, Range)]
        if len(ranges) > 1:
            return ChoicePrice()
        puts_up = ranges[0][0] if ranges else None
        price = partial(self._of_range, *ranges[0]) if ranges else self._of_action
        listed = price(choice.action)
        values = {
            name: [price(replace(choice.action, **{name: value})) for value in param.values]
            for name, param in choice.params.items()
            if isinstance(param, OneOf)
        }
        varying = {name: each for name, each in values.items() if each.count(listed) < len(each)}
        if len(varying) > 1:
            return ChoicePrice(puts_up=puts_up)
        return ChoicePrice(listed, puts_up, varying or values)

    def _of_range(self, name: str, amounts: Range, action: Action) -> Price:
        """The line through the two lowest amounts, if the highest is on it too."""

        def at(amount: int) -> Price:
            return self._of_action(replace(action, **{name: amount}))

        low, high = at(amounts.minimum), at(amounts.maximum)
        if low == high and (amounts.minimum < amounts.maximum or not low.cash_change):
            return low
        chance = low.chance or high.chance
        first, last = low.cash_change or 0, high.cash_change or 0
        if amounts.minimum < amounts.maximum:
            second = at(amounts.minimum + amounts.step).cash_change or 0
            per_unit = (second - first) // amounts.step
        elif abs(first) == amounts.minimum:  # One amount is left, and it moves at once.
            per_unit = first // amounts.minimum
        else:
            return low
        fixed = first - per_unit * amounts.minimum
        if fixed + per_unit * amounts.maximum != last:
            return Price(chance=chance)
        return Price(fixed or None, chance, per_unit) if per_unit else Price(fixed, chance)

    def _of_action(self, action: Action) -> Price:
        pricing, seat = self._pricing, self._seat
        state = pricing.quick_copy(self._state, seat, action)
        if state is None:
            state = self._full_copy()
        chance = play_until_chance(self._game, pricing, state, seat, action)
        change = state.ledger.cash[seat] - self._cash
        for key, amount in pricing.owed(state, seat).items():
            if key not in self._owed:
                change -= amount
        return Price(change, chance)

    def _full_copy(self) -> Any:
        return thaw(self._frozen, self._game.state_type, self._edition)
