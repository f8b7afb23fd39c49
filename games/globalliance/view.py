"""The table as one viewer may see it. G51: only two piles and the home picks are secret."""

from typing import Literal

import msgspec
from msgspec import UNSET, UnsetType

from games.globalliance import frames
from games.globalliance.board import TERRITORY_OF, TUNNEL
from games.globalliance.options import Ending
from games.globalliance.rules import cards, moving, shares, staff
from games.globalliance.state import Character, State
from games.kit import EVERYTHING, Viewer, sees

Role = Literal[
    "pioneer", "free_agent", "associate", "protected_associate", "occupier", "waiting", "drawn"
]


class CharacterView(msgspec.Struct, omit_defaults=True, gc=False):
    number: int
    seat: int
    square: int
    role: Role
    lap: int | None = None
    """Pawns: net squares toward a world tour."""
    immune: bool = False
    tunnel_from: int | None = None
    """In the tunnel: the territory that it left."""


class HotelView(msgspec.Struct, gc=False):
    square: int
    holders: tuple[int, ...]
    staffed: bool


class SeatView(msgspec.Struct):
    pioneer: int | None
    home: int | None
    picked: bool
    territories: list[int]
    cash: int
    share_value: int
    loans: int
    singles_left: int
    doubles_left: int
    insurance: int
    immunity_cards: int
    tickets: int
    age_months: int
    must_move: int | None
    pick: int | UnsetType = UNSET


class TurnView(msgspec.Struct):
    seat: int
    pawn: int | None
    dice: tuple[int, ...]


class DecisionView(msgspec.Struct, omit_defaults=True):
    """What is being decided, with the fields that its kind has."""

    kind: frames.Kind
    seat: int | None = None
    steps: int | None = None
    character: int | None = None
    card: int | None = None
    amount: int | None = None
    seller: int | None = None
    buyer: int | None = None


class View(msgspec.Struct):
    round: int
    max_rounds: int
    order: list[int]
    turn: TurnView | None
    decision: DecisionView | None
    seats: list[SeatView]
    characters: list[CharacterView]
    hotels: list[HotelView]
    banks: dict[str, int]
    pile_size: int
    deck_size: int
    discards: list[int]
    insurance_stock: int
    ending: Ending | None
    lottery_winner: int | None
    over: bool
    pile: list[int] | UnsetType = UNSET
    deck: list[int] | UnsetType = UNSET


def view_of(state: State, viewer: Viewer) -> View:
    turn, unveiled = state.turn, viewer == EVERYTHING
    characters = [_character(state, *entry) for entry in sorted(state.characters.items())]
    staffed = {c.square for c in characters if c.role in ("associate", "protected_associate")}
    return View(
        round=state.round,
        max_rounds=state.options.max_rounds,
        order=list(state.order),
        turn=TurnView(turn.seat, turn.pawn if turn.pawn >= 0 else None, turn.dice)
        if state.round
        else None,
        decision=_decision(state.pending[-1]) if state.pending else None,
        seats=[_seat(state, seat, viewer) for seat in range(len(state.seats))],
        characters=characters,
        hotels=[
            HotelView(h, tuple(seats), h in staffed) for h, seats in sorted(state.holders.items())
        ],
        banks=dict(state.ledger.banks),
        pile_size=len(state.pile),
        deck_size=len(state.deck),
        discards=list(state.discards),
        insurance_stock=cards.insurance_in_stock(state),
        ending=state.ending,
        lottery_winner=state.lottery_winner,
        over=state.over,
        pile=list(state.pile) if unveiled else UNSET,
        deck=list(state.deck) if unveiled else UNSET,
    )


def _character(state: State, number: int, character: Character) -> CharacterView:
    seat, square = character.seat, character.square
    if character.role == "resting":
        role: Role = "waiting"
        if holders := state.holders.get(square):
            role = ("occupier", "associate", "protected_associate")[holders.count(seat)]
        return CharacterView(number, seat, square, role)
    if character.role == "drawn":
        return CharacterView(number, seat, square, "drawn")
    left = TERRITORY_OF[character.tunnel_from] if square == TUNNEL else None
    immune = character.immunity is not None
    return CharacterView(number, seat, square, character.role, character.lap, immune, left)


def _seat(state: State, number: int, viewer: Viewer) -> SeatView:
    seat, markers = state.seats[number], shares.markers_left(state, number)
    return SeatView(
        pioneer=seat.pioneer,
        home=seat.home,
        picked=seat.pick is not None,
        territories=staff.territories(state, number),
        cash=state.ledger.cash[number],
        share_value=shares.value(state, number),
        loans=seat.loans,
        singles_left=max(0, markers[1]),
        doubles_left=max(0, markers[2]),
        insurance=seat.insurance,
        immunity_cards=len(seat.immunities),
        tickets=seat.tickets,
        age_months=seat.months,
        must_move=moving.due_to_move(state, number),
        pick=seat.pick if seat.pick is not None and sees(viewer, number) else UNSET,
    )


def _decision(frame: frames.Frame) -> DecisionView:
    kind, seat = frame.kind, frame.seat
    match frame:
        case frames.PickingHomes():
            return DecisionView(kind)
        case frames.Moving():
            return DecisionView(kind, seat, steps=frame.steps)
        case frames.Placing() | frames.PassingImmunity():
            return DecisionView(kind, seat, character=frame.character)
        case frames.Shielding(agents=agents):
            agent = agents[0] if len(agents) == 1 else None
            return DecisionView(kind, seat, character=agent, card=frame.card, amount=frame.amount)
        case frames.Incident():
            return DecisionView(kind, seat, card=frame.card, amount=frame.amount)
        case frames.Offer():
            return DecisionView(
                kind, seat, amount=frame.price, seller=frame.seller, buyer=frame.buyer
            )
        case frames.Debt():
            return DecisionView(kind, seat, amount=frame.amount)
    return DecisionView(kind, seat)
