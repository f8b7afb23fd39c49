"""D5–D10, D16–D18: rolling, moving, landing and handing the dice on."""

from games.american_dictator import components as c
from games.american_dictator import events as e
from games.american_dictator.actions import EndTurn, GoTo, Roll
from games.american_dictator.events import Events
from games.american_dictator.rules.cards import draw
from games.american_dictator.rules.endings import reach_round_limit
from games.american_dictator.rules.justice import roll, take_justice
from games.american_dictator.state import TREASURY, State
from games.kit import Dice, Event

INAUGURATION = 300
ESCAPE = 7


def roll_dice(state: State, seat: int, action: Roll, dice: Dice) -> Events:
    if state.on_ice[seat]:
        return roll(state, dice, seat, "escape", then=escape)
    return roll(state, dice, seat, "move", then=move)


def move(state: State, dice: Dice) -> Events:
    """D6–D9: walk the dice, or on a double 6 choose. Passing Get Elected draws a card."""
    assert state.last_roll
    seat, steps = state.turn.seat, sum(state.last_roll.faces)
    if steps == 12:
        yield e.ShortcutEarned(seat)
        return
    here, lap = state.pawns[seat], len(state.edition.squares)
    there, passes = (here + steps) % lap, here + steps > lap
    yield e.Moved(seat, here, there, "double_one" if steps == 2 else "roll", steps, passes)
    if passes:
        yield from draw(state, dice, seat)


def escape(state: State, dice: Dice) -> Events:
    """D17: a 7 frees you and moves you 7; anything else ends the turn."""
    assert state.last_roll
    if sum(state.last_roll.faces) == ESCAPE:
        yield e.Released(state.turn.seat, "seven")
        yield from move(state, dice)
    else:
        yield e.EscapeFailed(state.turn.seat)


def go_to(state: State, seat: int, action: GoTo, dice: Dice) -> Events:
    """D8: a direct move passes nothing."""
    yield e.Moved(seat, state.pawns[seat], action.square, "double_six")


def land(state: State, dice: Dice, seat: int) -> Events:
    here = state.pawns[seat]
    match state.edition.squares[here]:
        case c.City(id=city) if city not in state.owners:  # D11
            yield e.Landed(seat, here, "buy")
        case c.City(id=city):  # D12
            yield e.Landed(seat, here, None if state.owners[city] == seat else "conquer")
        case c.QuestionableDecisions():  # D10
            yield e.Landed(seat, here)
            yield from draw(state, dice, seat)
        case c.GetElected():  # D9
            yield e.Landed(seat, here)
            yield e.Paid(TREASURY, seat, INAUGURATION, "inauguration")
        case c.Casino():  # D15
            yield e.Landed(seat, here, "stake")
        case c.OnIce():  # D16
            yield e.Landed(seat, here)
            yield e.Detained(seat, seat, "square")
        case c.SupremeCourt():  # D18
            yield e.Landed(seat, here)
            yield from take_justice(state, seat)


def end_turn(state: State, seat: int, action: EndTurn, dice: Dice) -> Events:
    yield next_turn(state)


def next_turn(state: State) -> Event:
    """D5, D25: the next solvent seat. A round begins at the starter's place, even an empty one."""
    seat, number = state.turn.seat, state.round
    while True:
        seat = (seat + 1) % len(state.pawns)
        number += seat == state.first
        if seat in state.solvent:
            break
    if number > state.options.max_rounds:
        return reach_round_limit(state)
    return e.TurnStarted(seat, number)
