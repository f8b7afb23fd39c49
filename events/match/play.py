"""Commands that answer a prompt: a player's action, a timeout's default, a bot's move."""

import random
from functools import cache
from typing import Any, Union

import msgspec

from events.log import times
from events.match import checkpoints
from events.match.batch import Batch
from events.match.invalid import typed
from events.match.records import ActionTaken, By, MatchEnded, SeatAutopiloted, SeatReclaimed
from events.match.refusal import Refusal, require_status
from events.match.standings import LENGTH_LIMIT
from events.match.state import Match
from games.kit import Action, Catalog, Dice, Game, Json
from games.kit.messages import type_of
from games.kit.prompts import admits
from games.kit.table import NOT_YOUR_TURN, bot_action
from games.kit.undoing import WatchedDice

_ = Catalog(__file__)

TIMEOUTS_TO_AUTOPILOT = 3
MAX_EVENTS = 200_000
"""A match ends here and is scored as it stands, so that its export can always be read."""


def read_action(game: Game[Any], document: Json) -> Action:
    action: Action = typed(document, _any_action(game), "action")
    if "type" not in document:  # msgspec asks for no tag where a game has a single action.
        typed(document, _Tagged, "action")
    return action


class _Tagged(msgspec.Struct):
    type: str


@cache
def _any_action(game: Game[Any]) -> Any:
    return Union[tuple(game.actions)]  # noqa: UP007


def act(batch: Batch, seat: int, action: Action, prompt: int | None = None) -> None:
    """A player's action. It stands even past its deadline, if no timeout was recorded first."""
    match = batch.match
    require_status(match, "playing")
    if seat in match.resigned:
        raise Refusal("not_seated", _("You have resigned."))
    _require_prompt(match, seat, prompt)
    _require_legal(match, seat, action)
    if match.seats[seat].control == "autopilot":
        batch.record(SeatReclaimed(seat))
    _answer(batch, seat, action, "player", batch.dice(match.actions + 1))
    end_if_over(batch)


def time_out(batch: Batch, seat: int) -> None:
    """Play the default for a seat whose deadline has passed."""
    match = batch.match
    dice = batch.dice(match.actions + 1)
    action = match.game.default(match.table, seat, dice)
    _require_legal(match, seat, action)
    _answer(batch, seat, action, "timeout", dice)
    end_if_over(batch)
    if match.status == "playing" and match.seats[seat].timeouts >= TIMEOUTS_TO_AUTOPILOT:
        batch.record(SeatAutopiloted(seat))


def move_bot(batch: Batch, seat: int, rng: random.Random) -> None:
    match = batch.match
    act_as_bot(batch, seat, bot_action(match.game, match.edition, match.table, seat, rng))


def act_as_bot(batch: Batch, seat: int, action: Action) -> None:
    _require_legal(batch.match, seat, action)
    _answer(batch, seat, action, "bot", batch.dice(batch.match.actions + 1))
    end_if_over(batch)


def end_if_over(batch: Batch) -> None:
    match = batch.match
    if not match.waiting:
        ending = match.game.ending(match.table)
        if ending is None:
            raise RuntimeError(f"{match.game.slug} prompts nobody, and has not ended")
        batch.record(MatchEnded(ending))
    elif match.length >= MAX_EVENTS:
        batch.record(MatchEnded(LENGTH_LIMIT))


def _answer(batch: Batch, seat: int, action: Action, by: By, dice: Dice) -> None:
    match = batch.match
    waiting = match.waiting[seat]
    deadline = times.spell_or_none(waiting.deadline)
    taken = ActionTaken(seat, by, msgspec.to_builtins(action), waiting.id, deadline)
    if match.undo:
        _answer_undoably(batch, taken, action, dice)
    else:
        batch.record(taken)
        batch.follow(match.game.decide(match.table, seat, action, dice))


def _answer_undoably(batch: Batch, taken: ActionTaken, action: Action, dice: Dice) -> None:
    """Dice bar an undo even in a game that forgot to say so of their event."""
    match, watched = batch.match, WatchedDice(dice)
    checkpoints.keep(match, batch.now, taken.seat, taken.by, type_of(action))
    batch.record(taken)
    first = len(batch.entries)
    batch.follow(match.game.decide(match.table, taken.seat, action, watched))
    checkpoints.review(match, [entry.data for entry in batch.entries[first:]])
    if watched.used:
        checkpoints.bar(match, "revealed")


def _require_prompt(match: Match, seat: int, prompt: int | None) -> None:
    waiting = match.waiting.get(seat)
    if waiting and prompt in (None, waiting.id):
        return
    if prompt is not None and (waiting or prompt <= match.seats[seat].answered):
        raise Refusal(
            "stale_prompt", _("Prompt {prompt} is not open. Read the match again.", prompt=prompt)
        )
    raise Refusal("not_your_turn", NOT_YOUR_TURN)


def _require_legal(match: Match, seat: int, action: Action) -> None:
    if not admits(match.game.choices(match.table, seat), action):
        why = match.game.explain(match.table, seat, action)
        raise Refusal("illegal_action", why.text, rule=why.rule)
