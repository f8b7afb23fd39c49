"""Who is asked what, and all that they may answer."""

from collections.abc import Callable, Iterator, Mapping

from games.globalliance.actions import EndTurn
from games.globalliance.frames import Kind, PickingHomes, Shielding
from games.globalliance.rules import (
    cards,
    characters,
    hotel_stop,
    immunity,
    loans,
    moving,
    sales,
    setup,
    shares,
    squares,
    staff,
    theft,
)
from games.globalliance.state import State
from games.kit import Action, Choice, OneOf, Prompt, Template


def affairs(state: State, seat: int) -> Iterator[Choice]:
    """What a seat may do both before rolling and before ending its turn."""
    has_shares = bool(state.seats[seat].shares)
    if has_shares:
        yield from sales.choices(state, seat)
    yield from cards.offers(state, seat)
    if has_shares:  # G42: a loan needs an associate.
        yield from loans.borrowing(state, seat)
    if state.seats[seat].loans:
        yield from loans.repayments(state, seat)
    if state.seats[seat].immunities:
        yield from immunity.placements(state, seat)


def _before_rolling(state: State, seat: int) -> Iterator[Choice]:
    yield from moving.departures(state, seat)
    yield from theft.thefts(list(theft.newcomers(state, seat)))
    if state.seats[seat].shares:
        territories = sorted(staff.associates(state, seat))
        yield from shares.purchases_from_afar(state, seat, territories)
        yield from shares.buy_outs(state, seat, territories)
        yield from characters.relocations(state, seat, territories)
    yield from affairs(state, seat)


def _before_ending(state: State, seat: int) -> Iterator[Choice]:
    yield EndTurn()
    yield from affairs(state, seat)


CHOICES: dict[Kind, Callable[[State, int], Iterator[Choice]]] = {
    "pioneer": setup.pioneer_choices,
    "home": setup.home_choices,
    "first_share": setup.first_share_choices,
    "roll": _before_rolling,
    "flight": moving.flight_choices,
    "move": moving.move_choices,
    "tunnel": moving.tunnel_choices,
    "theft": theft.choices,
    "immunity": immunity.choices,
    "purchase": hotel_stop.choices,
    "insurance": squares.insurance_choices,
    "incident": cards.incident_choices,
    "exchange": squares.bet_choices,
    "casino": squares.bet_choices,
    "lottery": squares.lottery_choices,
    "character": characters.choices,
    "place": characters.uses,
    "via": moving.via_choices,
    "end_turn": _before_ending,
    "offer": cards.answers,
    "debt": loans.debt_choices,
}

# An offer is optional, so that three of them can't put an absent rival on autopilot.
_PROMPTS = {kind: Prompt(kind, optional=kind == "offer") for kind in CHOICES}
_SHIELDING = Prompt("immunity", optional=True)

SALES_ADDED: frozenset[Kind] = frozenset(
    {
        "flight",
        "theft",
        "immunity",
        "insurance",
        "incident",
        "exchange",
        "casino",
        "lottery",
        "character",
        "via",
    }
)
"""G19: the decisions at which version 2 allows a sale, and version 1 doesn't."""

_ALWAYS_ASKED = frozenset({"roll", "flight", "tunnel"})
"""Throwing the dice is left to the seat, and the other two always have several ways."""


def prompts(state: State) -> Mapping[int, Prompt]:
    if not state.pending:
        return {}
    frame = state.pending[-1]
    if isinstance(frame, PickingHomes):
        return dict.fromkeys(setup.still_picking(state), Prompt("home", frame.attempt))
    return {frame.seat: _SHIELDING if type(frame) is Shielding else _PROMPTS[frame.kind]}


def choices(state: State, seat: int) -> list[Choice]:
    kind = state.pending[-1].kind
    listed = list(CHOICES[kind](state, seat))
    if kind in SALES_ADDED and state.rules_version > 1:
        listed += sales.choices(state, seat)
    return listed


def forced_action(state: State) -> Action | None:
    """The answer to the pending decision, if it has only one.

    G19: the sales that version 2 adds don't count, so they never open a prompt.
    """
    if not state.pending or (frame := state.pending[-1]).kind in _ALWAYS_ASKED:
        return None
    if frame.kind == "purchase" and sales.sellable(state, frame.seat):
        return None  # Known without listing the purchases, which takes longer.
    answers = CHOICES[frame.kind](state, frame.seat)
    if frame.kind == "debt":
        answers = (answer for answer in answers if not sales.names_its_shares(answer))
    first = next(answers)
    if next(answers, None) is not None:
        return None
    if not isinstance(first, Template):
        return first
    fixed = all(isinstance(p, OneOf) and len(p.values) == 1 for p in first.params.values())
    return first.action if fixed else None
