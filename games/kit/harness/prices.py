"""Laws of prices: a figure that is shown is what the ledger then does."""

import random
from collections.abc import Sequence
from typing import Any

from games.kit.dice import QuickDice
from games.kit.harness.showing import VOICES
from games.kit.harness.verdict import require, require_same
from games.kit.ledger import Payment
from games.kit.messages import Action
from games.kit.prices import ChoicePrice, Price, StandInDice, play_until_chance
from games.kit.pricing import Pricing
from games.kit.prompts import Choice, OneOf, Range, Template, admits
from games.kit.table import Table


def check_prices(
    table: Table[Any], seat: int, actions: Sequence[Action], rng: random.Random
) -> None:
    """Hold each of these legal actions against the price of every choice that admits it."""
    game, pricing = table.game, table.game.pricing
    if pricing is None:
        return
    for action in actions:
        _check_quick_copy(table, pricing, seat, action)
    for choice, priced in zip(game.choices(table.state, seat), table.prices(seat), strict=True):
        _check_form(table, seat, choice, priced)
        for action in actions:
            if admits([choice], action):
                _check_figure(table, pricing, seat, action, choice, priced, rng)


def _check_form(table: Table[Any], seat: int, choice: Choice, priced: ChoicePrice) -> None:
    if priced.puts_up is None:
        law = "two parameters bear on a price, so the choice must be split"
        require(priced.price.cash_change is not None, law, choice)
    else:
        cost = table.game.label(table.state, seat, choice, VOICES[0]).cost
        require(cost is None, "a choice with a ranged amount has a cost", choice)


def _check_figure(
    table: Table[Any],
    pricing: Pricing,
    seat: int,
    action: Action,
    choice: Choice,
    priced: ChoicePrice,
    rng: random.Random,
) -> None:
    certain, whole = _changes(table, pricing, seat, action, rng)
    for price in _prices_of(action, choice, priced):
        if price.cash_change is None and price.cash_per_unit is None:
            continue
        amount = getattr(action, priced.puts_up) if priced.puts_up else 0
        shown = (price.cash_change or 0) + (price.cash_per_unit or 0) * amount
        due = certain if price.chance else whole
        require(shown == due, "a price is not the ledger's change", action, price, due)


def _prices_of(action: Action, choice: Choice, priced: ChoicePrice) -> list[Price]:
    """As a client reads them: the chosen values' figures, or else the choice's own."""
    params: dict[str, Range | OneOf] = choice.params if isinstance(choice, Template) else {}
    return [
        priced.values[name][list(param.values).index(getattr(action, name))]
        for name, param in params.items()
        if isinstance(param, OneOf) and name in priced.values
    ] or [priced.price]


def _changes(
    table: Table[Any], pricing: Pricing, seat: int, action: Action, rng: random.Random
) -> tuple[int, int]:
    """Play the action with other dice. Sums its payments before any chance, and in all."""
    state, dice = table.copy_state(), StandInDice(QuickDice(rng.getrandbits(32)))
    owed_before = pricing.owed(table.state, seat)

    def newly_owed() -> int:
        owed = pricing.owed(state, seat)
        return sum(amount for key, amount in owed.items() if key not in owed_before)

    paid, certain = 0, None
    for event in table.game.decide(state, seat, action, dice):
        drawn, dice.used = dice.used and type(event) not in pricing.harmless, False
        if certain is None and (drawn or type(event) in pricing.reveals):
            certain = paid - newly_owed()
        event.apply(state)
        if isinstance(event, Payment):
            paid += event.amount * ((event.payee == seat) - (event.payer == seat))
    whole = paid - newly_owed()
    return whole if certain is None else certain, whole


def _check_quick_copy(table: Table[Any], pricing: Pricing, seat: int, action: Action) -> None:
    original = table.copy_state()
    if (copy := pricing.quick_copy(original, seat, action)) is not None:
        require_same(original, copy, "a quick copy differs from its state")
        play_until_chance(table.game, pricing, copy, seat, action)
        require_same(table.state, original, f"a quick copy shares what {action!r} changes")
