"""G41, G45, G46: when the game ends. An ending once met stands, and the turn is finished."""

from collections.abc import Iterator

from games.globalliance import board, events
from games.globalliance.options import OptionalEnding
from games.globalliance.state import State
from games.kit import Dice, Event


def _in_play(state: State, ending: OptionalEnding) -> bool:
    return state.ending is None and ending in state.options.endings


def after_purchase(state: State, seat: int) -> Iterator[Event]:
    home, held = state.seats[seat].home, state.seats[seat].shares
    assert home is not None
    if _in_play(state, "home_complete") and all(hotel in held for hotel in board.HOTELS_IN[home]):
        yield events.EndingMet("home_complete")
    if _in_play(state, "last_hotel") and len(state.holders) == len(board.HOTELS):
        yield events.EndingMet("last_hotel")


def after_draw(state: State) -> Iterator[Event]:
    if _in_play(state, "last_character") and not state.pile:
        yield events.EndingMet("last_character")


def after_ageing(state: State, seat: int) -> Iterator[Event]:
    age = state.options.retirement_age
    if state.ending is None and age is not None and state.seats[seat].months >= age * 12:
        yield events.EndingMet("retirement_age")


def next_turn(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    round_ends = seat == state.order[-1]
    if state.ending is None and round_ends and state.round >= state.options.max_rounds:
        yield events.EndingMet("max_rounds")
    if state.ending is None:
        yield events.TurnStarted((seat + 1) % len(state.seats), state.round + round_ends)
        return
    if tickets := [n for n, holder in enumerate(state.seats) for _ in range(holder.tickets)]:
        yield events.LotteryDrawn(dice.roll(tickets), len(tickets))
    yield events.LastTurnEnded()
