"""Laws of secrecy: changing what a viewer can't see changes nothing that they are sent."""

import random
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from games.kit.dice import QuickDice
from games.kit.harness.showing import VOICES, told
from games.kit.harness.verdict import require_same
from games.kit.messages import Action, Event, type_of
from games.kit.prices import price_choices
from games.kit.table import Table, play
from games.kit.visibility import SPECTATOR, Viewer, audiences, data_of, mask

ALTERNATIVES = 4
"""How many other values of a secret action are tried."""


def check_disguise(
    table: Table[Any], viewer: Viewer, wrong: Sequence[Action], rng: random.Random
) -> None:
    """`wrong` holds actions that this viewer would be refused."""
    game, disguised = table.game, table.copy_state()
    game.disguise(disguised, viewer, rng)
    require_same(
        sent_to(table, table.state, viewer, wrong),
        sent_to(table, disguised, viewer, wrong),
        f"a secret leaks to viewer {viewer}",
    )


def check_secret_action(
    table: Table[Any], seat: int, action: Action, legal: Sequence[Action], rng: random.Random
) -> None:
    """Until the reveal, rivals can't tell an action from one with other hidden values.

    While another seat still owes the same kind of decision, nothing is revealed. After the last
    of them, the reveal is the first event that has no hidden field.
    """
    if not audiences(type(action)):
        return
    game, dice_seed = table.game, rng.getrandbits(32)
    others = [each for each in legal if each != action and _outside(each) == _outside(action)]
    before = game.prompts(table.state)
    alongside = [each for each in before if each != seat and before[each].kind == before[seat].kind]
    rivals = [SPECTATOR, *(each for each in range(table.seats) if each != seat)]
    state = table.copy_state()
    events = play(game, state, seat, action, QuickDice(dice_seed))
    pending = any(game.prompts(state).get(each) == before[each] for each in alongside)
    for other in rng.sample(others, min(ALTERNATIVES, len(others))):
        other_state = table.copy_state()
        other_events = play(game, other_state, seat, other, QuickDice(dice_seed))
        for viewer in dict.fromkeys((SPECTATOR, rng.choice(rivals))):
            law = f"a secret leaks to viewer {viewer}, who can tell {action!r} from {other!r}"
            told = told_to(table, events, viewer)
            other_told = told_to(table, other_events, viewer)
            if pending or told == other_told:
                require_same(told, other_told, law)
                require_same(
                    sent_to(table, state, viewer), sent_to(table, other_state, viewer), law
                )
            else:
                require_same(told[: _sealed(events)], other_told[: _sealed(other_events)], law)


def _outside(action: Action) -> tuple[type[Action], list[Any]]:
    """What rivals see of an action."""
    secret = audiences(type(action))
    public = [field for field in action.__struct_fields__ if field not in secret]
    return type(action), [getattr(action, field) for field in public]


def _sealed(events: Sequence[Event]) -> int:
    return len(list(takewhile(lambda event: audiences(type(event)), events)))


def told_to(table: Table[Any], events: Sequence[Event], viewer: Viewer) -> list[dict[str, Any]]:
    return [
        {
            "type": type_of(event),
            "data": data_of(event),
            "texts": [told(table, event, voice) for voice in VOICES],
        }
        for event in (mask(each, viewer) for each in events)
    ]


def sent_to(
    table: Table[Any], state: Any, viewer: Viewer, wrong: Sequence[Action] = ()
) -> dict[str, Any]:
    game = table.game
    prompts = dict(game.prompts(state))
    sent = {
        "view": game.view(state, viewer),
        "waiting": prompts,
        "out": game.elimination_order(state),
        "ending": game.ending(state),
    }
    if viewer not in prompts:
        return sent
    choices = list(game.choices(state, viewer))
    refusals = [game.explain(state, viewer, action) for action in wrong]
    return sent | {
        "prompt": [game.ask(state, viewer, voice) for voice in VOICES],
        "choices": choices,
        "prices": price_choices(game, table.edition, state, viewer, choices),
        "labels": [game.label(state, viewer, each, voice) for each in choices for voice in VOICES],
        "refusals": [(refusal.rule, refusal.text) for refusal in refusals],
    }
