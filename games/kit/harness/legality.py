"""Laws of choice: what is listed is accepted, and all else is refused and changes nothing."""

import random
from collections.abc import Sequence
from typing import Any

import msgspec

from games.kit.dice import QuickDice
from games.kit.documents import canonical
from games.kit.game import Game
from games.kit.harness.record import check_declared, loggable
from games.kit.harness.showing import check_text
from games.kit.harness.verdict import BrokenLaw, require, require_same
from games.kit.ledger import Payment
from games.kit.messages import Action
from games.kit.prompts import Choice, Illegal, Range, Template, admits
from games.kit.table import Table, bot_action, play


def check_position(game: Game[Any], state: Any) -> None:
    """What holds between any two actions."""
    game.check(state)
    if any(issubclass(shape, Payment) for shape in game.events):
        state.ledger.check()
    prompts, ending = game.prompts(state), game.ending(state)
    require(prompts or ending, "the match stalls, with no prompt and no ending")
    require(not (prompts and ending), "a seat is prompted after the end", prompts, ending)
    out = game.elimination_order(state)
    require(len(set(out)) == len(out), "a seat is eliminated twice", out)
    for seat, prompt in prompts.items():
        require(game.choices(state, seat), "a prompt has no choice", seat, prompt)
        require(seat not in out, "a seat that is out is prompted", seat, prompt)
        share = prompt.share
        require(share is None or 0 < share <= 1, "a share of the clock is not in (0, 1]", prompt)


def check_templates(choices: Sequence[Choice]) -> None:
    for choice in choices:
        if not isinstance(choice, Template):
            continue
        require(choice.admits(choice.action), "a choice can't be posted as it is listed", choice)
        for param in choice.params.values():
            if isinstance(param, Range):
                ends = param.admits(param.minimum) and param.admits(param.maximum)
                require(ends, "a range's ends are not multiples of its step", choice)


def check_accepted(table: Table[Any], seat: int, action: Action, dice_seed: int) -> None:
    game, state = table.game, table.copy_state()
    require(type(action) in game.actions, "an action's type is not in game.actions", action)
    posted = msgspec.json.decode(canonical(loggable(action)), type=type(action))
    require_same(action, posted, "an action does not survive JSON")
    try:
        try:
            events = play(game, state, seat, posted, QuickDice(dice_seed))
        except Illegal as refusal:
            raise BrokenLaw(f"a listed choice is refused: {refusal}") from refusal
        for event in events:
            check_declared(game, event)
        check_position(game, state)
    except Exception as error:
        error.add_note(f"trying {action!r} for seat {seat}")
        raise


def check_refused(table: Table[Any], seat: int, actions: Sequence[Action]) -> None:
    before = table.copy_state()
    for action in actions:
        try:
            table.act(seat, action)
        except Illegal as refusal:
            check_text(refusal.text.en, action)
            check_text(refusal.text.fr, action)
        except Exception as error:
            error.add_note(f"refusing {action!r} from seat {seat}")
            raise
        else:
            raise BrokenLaw(f"an unlisted action is accepted from seat {seat}: {action!r}")
    require_same(before, table.state, "a refusal changed the state")


def default_action(table: Table[Any], seat: int, rng: random.Random) -> Action:
    action = table.game.default(table.state, seat, QuickDice(rng.getrandbits(32)))
    return _listed(table, seat, action, "a timeout's default is an unlisted choice")


def bots_action(table: Table[Any], seat: int, rng: random.Random) -> Action:
    action = bot_action(table.game, table.edition, table.state, seat, rng)
    return _listed(table, seat, action, "the bot's action is an unlisted choice")


def _listed(table: Table[Any], seat: int, action: Action, law: str) -> Action:
    require(admits(table.game.choices(table.state, seat), action), law, action)
    return action
