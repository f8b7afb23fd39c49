"""A turn: its steps in order, and the rule that each action calls on."""

from collections.abc import Callable, Iterable, Iterator

from games.globalliance import actions, events
from games.globalliance.frames import (
    Debt,
    Frame,
    Incident,
    Kind,
    Offer,
    PassingImmunity,
    PickingHomes,
    Shielding,
    Step,
)
from games.globalliance.rules import (
    cards,
    characters,
    charges,
    choices,
    endings,
    hotel_stop,
    immunity,
    loans,
    moving,
    sales,
    setup,
    shares,
    squares,
    theft,
)
from games.globalliance.state import State, State2
from games.kit import Action, Dice, Event


def _offer_to_end(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    """Ask a seat that has any business left. G52: with quick turns, only a card to place."""
    if type(state) is State2 and state.options.quick_turns:
        asked = any(immunity.placements(state, seat))
    else:
        asked = bool(sales.sellable(state, seat)) or any(choices.affairs(state, seat))
    if asked:
        yield events.ChoiceOffered(seat, "end_turn")


STEPS: dict[Step, Callable[[State, int, Dice], Iterable[Event]]] = {
    "theft": theft.offer,
    "purchase": hotel_stop.offer,
    "stay": charges.pay_stay,
    "square": squares.resolve,
    "character": characters.offer,
    "via": moving.offer_hop,
    "end": _offer_to_end,
    "upkeep": charges.demand_upkeep,
    "next": endings.next_turn,
}
_STEPS_FROM = {step: list(STEPS.values())[index:] for index, step in enumerate(STEPS)}

_AFTER: dict[Kind, Step] = {
    "flight": "theft",
    "move": "theft",
    "tunnel": "theft",
    "theft": "purchase",
    "purchase": "stay",
    "insurance": "character",
    "incident": "character",
    "exchange": "character",
    "casino": "character",
    "lottery": "character",
    "character": "via",
    "place": "via",
    "via": "end",
    "end_turn": "upkeep",
}
"""Where the turn goes on once each decision is made."""

_OFFERED_WITH_A_CHOICE = frozenset(
    {"theft", "insurance", "exchange", "casino", "lottery", "character", "via", "end_turn"}
)
"""A step opens one of these only if it has several answers, so none need be counted."""

_AFFAIRS = (actions.Sell, actions.Borrow, actions.Repay, actions.PlaceImmunity)
"""These leave the decision at which they are played open."""


def decide(state: State, seat: int, action: Action, dice: Dice) -> Iterator[Event]:
    """Play the action, and then every step that leaves nothing to decide."""
    answer: Action | None = action
    while answer is not None:
        frame = state.pending[-1]
        yield from _follow(state, seat, answer, frame, dice)
        if step := _next_step(state, answer, frame):
            answered, turn_seat = state.pending[-1], state.turn.seat
            if type(frame) is Debt:
                yield from loans.settle(state, seat, frame.bills)
            for rule in _STEPS_FROM[step]:
                yield from rule(state, turn_seat, dice)
                if state.over or state.pending[-1] is not answered:
                    break
            if state.over or state.pending[-1].kind in _OFFERED_WITH_A_CHOICE:
                return
        if (answer := choices.forced_action(state)) is not None:
            seat = state.pending[-1].seat


def _next_step(state: State, action: Action, answered: Frame) -> Step | None:
    """None while a decision is still open: the same one, or one that the action led to."""
    top = state.pending[-1]
    if type(answered) is PassingImmunity:
        return _AFTER.get(top.kind)
    if top is not answered:
        return None
    if type(top) is Debt:
        return None if loans.must_raise(state, top.seat, top.bills) else top.then
    if type(top) is Shielding and not isinstance(action, actions.Sell):
        return "next" if top.against == "upkeep" else "character"
    if isinstance(action, actions.Hop):
        return "theft"  # G16: the twin is a new stop.
    return None if isinstance(action, _AFFAIRS) else _AFTER.get(top.kind)


def _follow(state: State, seat: int, action: Action, frame: Frame, dice: Dice) -> Iterable[Event]:
    if type(frame) is Shielding and not isinstance(action, actions.Sell):
        return _resume_charge(state, seat, action, frame, dice)
    if type(frame) is Offer:
        return cards.answer(frame, accepted=isinstance(action, actions.Accept))
    match action:  # Those that are priced by the hundred come first.
        case actions.Fly(square):
            return moving.fly(state, seat, square)
        case actions.Place() | actions.Repatriate() | actions.MakeFreeAgent():
            return characters.use(state, seat, action)
        case actions.Sell(hotel):
            return sales.sell(state, seat, hotel, sales.count(state, seat, action))
        case actions.Relocate(character, square):
            return characters.relocate(state, seat, character, square)
        case actions.Decline() | actions.EndTurn():
            return ()
        case actions.Roll(pawn):
            return moving.roll(state, seat, pawn, dice)
        case actions.Move(steps):
            return moving.walk(state, seat, steps)
        case actions.OfferToBuy(seller, price):
            return [events.OfferMade(seat, seller, seat, price)]
        case actions.OfferToSell(buyer, price):
            return [events.OfferMade(seat, seat, buyer, price)]
        case actions.EnterTunnel():
            return moving.enter_tunnel(state, seat, action)
        case actions.LeaveTunnel():
            return moving.leave_tunnel(state, seat, action)
        case actions.Buy() if frame.kind == "first_share":
            return setup.settle_in(state, seat, action)
        case actions.Buy():
            return shares.buy(state, seat, action)
        case actions.SellCheapest():
            return loans.sell_cheapest(state, seat)
        case actions.Draw():
            return characters.draw(state, seat)
        case actions.Borrow(amount):
            return loans.borrow(seat, amount)
        case actions.Repay(amount):
            return loans.repay(seat, amount)
        case actions.CheckIn():
            return [events.ChoiceOffered(seat, "flight")]
        case actions.Hop():
            return moving.hop(state, seat)
        case actions.Steal(character) if frame.kind == "roll":
            return theft.steal(state, seat, character, theft.newcomers(state, seat)[character])
        case actions.Steal(character):
            return theft.steal(state, seat, character, state.turn.pawn)
        case actions.PlaceImmunity(character):
            return immunity.place(state, seat, character)
        case actions.BuyOut(hotel, seller):
            return shares.buy_out(state, seat, hotel, seller)
        case actions.Bet(stake):
            return squares.bet(state, seat, stake, dice)
        case actions.BuyTicket():
            return squares.buy_ticket(state, seat)
        case actions.BuyInsurance():
            return squares.buy_insurance(state, seat)
        case actions.SpendInsurance() if isinstance(frame, Incident):
            return [events.InsuranceSpent(seat, frame.card)]
        case actions.PayLoss() if isinstance(frame, Incident):
            return cards.pay_loss(state, seat, frame.card, frame.amount)
        case actions.PickPioneer(character):
            return setup.pick_pioneer(state, seat, character)
        case actions.PickHome(territory) if isinstance(frame, PickingHomes):
            return setup.pick_home(state, seat, territory, frame, dice)
    raise ValueError(f"{action} does not answer {frame}")


def _resume_charge(
    state: State, seat: int, action: Action, frame: Shielding, dice: Dice
) -> Iterator[Event]:
    """G35: place the card or not, and then charge what is still due."""
    if isinstance(action, actions.PlaceImmunity):
        yield from immunity.place(state, seat, action.character)
    if frame.card is not None:
        yield from cards.face_insurable_loss(state, seat, frame.card, frame.amount)
    elif frame.against == "tax":
        yield from charges.pay_toll(state, seat, charges.toll_due(state, seat))
    elif isinstance(action, actions.PlaceImmunity):  # Another agent may get another card.
        yield from charges.demand_upkeep(state, seat, dice)
    else:
        yield from charges.pay_upkeep(state, seat, charges.lingering(state, seat))
