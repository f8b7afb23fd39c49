"""A seat's prompt as it is shown: the question, and each choice with its words and its price."""

import logging
from typing import Any

from msgspec import UNSET

from api.matches import shapes
from events.log import times
from events.match.state import Match, Waiting
from games.kit import Choice, Edition, Game, Label, Template, Viewer, Voice, action_of
from games.kit.prices import ChoicePrice, Price, price_choices

logger = logging.getLogger(__name__)


def prompt_shown(match: Match, seat: Viewer, voice: Voice) -> shapes.PromptShown | None:
    """None unless the viewer is a seat that owes a decision."""
    waiting = match.waiting.get(seat)
    if waiting is None or match.mid_action or seat in match.resigned:
        return None
    return shapes.PromptShown(
        id=waiting.id,
        hash=waiting.hash.hex(),
        kind=waiting.prompt.kind,
        text=match.game.ask(match.table, seat, voice),
        deadline=deadline(match, waiting),
        choices=choices_shown(match.game, match.edition, match.table, seat, voice),
    )


def deadline(match: Match, waiting: Waiting) -> str | None:
    """When the server will answer for the seat."""
    if match.status == "paused":
        return None
    return times.spell_or_none(match.waits_until or waiting.deadline)


def choices_shown(
    game: Game[Any], edition: Edition, state: Any, seat: int, voice: Voice
) -> list[shapes.ChoiceShown]:
    choices = game.choices(state, seat)
    shown = [_choice(choice, game.label(state, seat, choice, voice)) for choice in choices]
    if game.pricing is not None:
        try:
            prices = price_choices(game, edition, state, seat, choices)
        except Exception:  # Rules that fail on one choice must not hide the others.
            logger.exception("the choices of %s can't be priced", game.slug)
        else:
            for each, priced in zip(shown, prices, strict=True):
                _add_prices(each, priced)
    return shown


def _choice(choice: Choice, label: Label) -> shapes.ChoiceShown:
    shown = shapes.ChoiceShown(label.text, action_of(choice))
    if isinstance(choice, Template):
        shown.params = {field: param.schema() for field, param in choice.params.items()}
    if label.cost is not None:
        shown.cost = label.cost
    if label.values:
        shown.values = {
            field: [shapes.ValueShown(each.value, each.label, each.cost) for each in values]
            for field, values in label.values.items()
        }
    return shown


def _add_prices(shown: shapes.ChoiceShown, priced: ChoicePrice) -> None:
    _add_price(shown, priced.price)
    shown.puts_up = priced.puts_up or UNSET
    if priced.values and shown.params:
        values = shown.values = shown.values or {}
        for field, prices in priced.values.items():
            if field not in values:  # The game gives them no words.
                values[field] = [shapes.ValueShown(v, str(v)) for v in shown.params[field]["enum"]]
            for value, price in zip(values[field], prices, strict=True):
                _add_price(value, price)


def _add_price(shown: shapes.ChoiceShown | shapes.ValueShown, price: Price) -> None:
    if price.cash_change is not None:
        shown.cash_change = price.cash_change
    if price.cash_per_unit is not None:
        shown.cash_per_unit = price.cash_per_unit
    shown.chance = price.chance
