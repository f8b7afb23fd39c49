"""D5–D10, D16–D18: rolling, moving, landing and handing the dice on."""

from games.american_dictator import components as c
from games.american_dictator import events as e
from games.american_dictator.actions import EndTurn, GoTo, Roll
from games.american_dictator.events import Events
from games.american_dictator.rules import moves
from games.american_dictator.rules.cards import draw
from games.american_dictator.rules.endings import reach_round_limit
from games.american_dictator.rules.justice import roll, take_justice
from games.american_dictator.state import ESCAPE, TREASURY, State, State2
from games.kit import Dice, Event

INAUGURATION = 300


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
    moved = moves.by_dice(state, seat, steps)
    yield moved
    if moved.passed_start and state.rules_version == 1:
        yield from draw(state, dice, seat)


def pass_start(state: State, dice: Dice, seat: int) -> Events:
    """D9: in version 2, the card for passing waits until the square is resolved."""
    yield e.StartPassed(seat)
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
    yield moves.by_double_six(state, seat, action.square)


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


def is_over(state: State) -> bool:
    """D27: a quick turn ends by itself, unless the seat may build what it couldn't at its roll."""
    turn = state.turn
    if turn.phase == "end_turn" and not state.pending and state.quick_turns:
        assert isinstance(state, State2)
        return set(state.buildable(turn.seat)) <= set(state.buildable_at_roll)
    return turn.phase == "over"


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
