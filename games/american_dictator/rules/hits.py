"""D19: the rolls and cards that hit the Justice's holder, who is asked even when quiet."""

from games.american_dictator import components as c
from games.american_dictator.frames import Duel, Play, Throw, Wager
from games.american_dictator.rules.endings import one_short
from games.american_dictator.state import ESCAPE, State


def roll_hits(state: State, holder: int, throw: Throw) -> bool:
    """Version 1 has only the dice of an attack on the holder."""
    frame = state.pending[-1] if state.pending else None
    if state.rules_version == 1:
        return isinstance(frame, Duel) and frame.defender == holder
    if isinstance(frame, Duel):
        return holder in (frame.seat, frame.defender) or one_short(state, frame.seat)
    if isinstance(frame, Wager):
        return frame.seat == holder
    own, steps = throw.seat == holder, sum(throw.faces)
    if throw.purpose == "escape" and steps != ESCAPE:
        return own
    if throw.faces == (6, 6):
        return not own
    there = (state.pawns[throw.seat] + steps) % len(state.edition.squares)
    if own:
        owner = state.owners.get(state.edition.squares[there].id, holder)
        return there == state.edition.ice or owner != holder
    return throw.faces == (1, 1) or _threatens(state, throw.seat, there)


def card_hits(state: State, holder: int, play: Play) -> bool:
    """In version 1 all the holder's own cards hit them, and no rival's move does."""
    card = state.edition.cards[play.card]
    if play.seat == holder:
        return state.rules_version == 1 or _harms_its_drawer(state, play, card)
    if holder == play.opponent or (play.city is not None and state.owners[play.city] == holder):
        return True
    if isinstance(card, c.MoveTo | c.MoveBy) and state.rules_version > 1:
        there = (state.pawns[play.seat] + state.steps(play.seat, card)) % len(state.edition.squares)
        return _threatens(state, play.seat, there)
    return isinstance(card, c.CollectFromEach | c.TakeJustice)


def _harms_its_drawer(state: State, play: Play, card: c.Card) -> bool:
    """Whether a card moves, charges or detains the seat that drew it, or takes something of its."""
    if isinstance(card, c.PayPerImprovement | c.LoseImprovement):
        return state.improvements(play.seat) > 0
    return isinstance(card, c.MoveTo | c.MoveBy | c.Pay | c.PayEach | c.GoOnIce)


def _threatens(state: State, rival: int, square: int) -> bool:
    """Whether a rival who stops there takes the Justice, or may buy the city that wins."""
    place = state.edition.squares[square]
    for_sale = isinstance(place, c.City) and place.id not in state.owners
    return square == state.edition.court or (for_sale and one_short(state, rival))
